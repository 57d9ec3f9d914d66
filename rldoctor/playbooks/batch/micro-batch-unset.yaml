id: micro-batch-unset
summary: A pass has neither a micro-batch size nor a token budget
frameworks: {verl: ">=0.2"}
follows: [command-cut-short]
each: {unset: verl.unset_passes(job)}
let:
  named: unset.keys if fired('config') else verl.named_pass(hit.text)
title: "The {unset.of} has no micro-batch size"
explanation: >-
  {'Even with use_dynamic_bsz, this Megatron backend' if otherwise(cfg[unset.keys.switch], False) else 'Without use_dynamic_bsz, verl'}
  needs {unset.keys.per_gpu}, which has no default.{' This job has a critic because
  algorithm.adv_estimator is gae, which is the default.' if unset.of.role.name == 'critic' else ''}
keys: "[named.per_gpu, named.overall, named.switch]"
config:
  severity: "'error' if verl.defaults_are_known(job) else 'warning'"
  stops_at: start-up
  steps:
    - ask: Are both forms of the micro-batch size unset?
      when: cfg[unset.keys.per_gpu] is None
log:
  severity: error
  title: A pass has no micro-batch size
  explanation: Without use_dynamic_bsz, verl needs {named.per_gpu}, which has no default.
  signatures:
    - {text: Please set at least one of, pattern: micro_batch_size}
    - {text: should not be None at the same time, pattern: micro_batch_size}
    - {text: micro batch size is needed for forward compute}
    - {text: minimal_bsz = megatron_dp *}
    - {text: .split(micro_batch_size)}
  steps:
    - ask: If only a source line shows it, was the size None?
      when: "('minimal_bsz' not in hit.text and '.split(' not in hit.text) or (crash.mentions(job, 'TypeError') and fired('config'))"
fixes:
  - title: Train with GRPO, which needs no critic
    safety: changes-training
    when: >-
      unset.of.role.name == 'critic' and batch.samples_per_prompt > 1 and not given('algorithm.adv_estimator')
      and not given('critic.model.path')
    set: {algorithm.estimator: "'grpo'"}
  - title: "Set it to {size}"
    safety: safe
    choose: {size: "verl.micro_batches(job, unset) if fired('config') else [1]"}
    set: {"cfg[named.per_gpu]": size}
  - title: Size micro-batches by a token budget
    safety: safe
    set: {cfg.actor_rollout_ref.actor.use_dynamic_bsz: true}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/config.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/actor.py"
examples:
  - {fires: error, framework: verl, remove: [actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu], changes: {actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu: 4}}
  - {fires: error, framework: verl, version: "0.4.1", remove: [algorithm.adv_estimator], changes: {algorithm.adv_estimator: grpo}}
  - {fires: error, framework: verl, version: "0.4.1", set: {algorithm.adv_estimator: gae}, changes: {critic.ppo_micro_batch_size_per_gpu: 4}}
  - {fires: error, framework: verl, base: megatron, version: "0.5.0", set: &budget {actor_rollout_ref.actor.use_dynamic_bsz: true}, remove: &unset [actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu]}
  - {fires: false, framework: verl, base: megatron, version: "0.6.1", set: *budget, remove: *unset}
  - {fires: false, framework: verl, remove: [actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu, actor_rollout_ref.actor.use_kl_loss]}
  - {fires: false, framework: verl, base: dynamic}
