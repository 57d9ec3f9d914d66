id: micro-batch-unset
summary: A pass has neither a micro-batch size nor a token budget
frameworks: {verl: ">=0.2"}
each: {unset: "[each for each in verl.fixed_passes(job) if each.overall is None and each.per_gpu is None]"}
title: "The {unset.of} has no micro-batch size"
explanation: >-
  Without use_dynamic_bsz, verl needs {unset.keys.per_gpu}, which has no default.{' This job has a critic because
  algorithm.adv_estimator is gae, which is the default.' if unset.of.role.name == 'critic' else ''}
keys: "[unset.keys.per_gpu, unset.keys.overall, unset.keys.switch]"
config:
  severity: "'error' if verl.defaults_are_known(job) else 'warning'"
  stops_at: start-up
  steps:
    - ask: Are both forms of the micro-batch size unset?
      when: cfg[unset.keys.per_gpu] is None
log:
  severity: error
  title: A pass has no micro-batch size
  explanation: Without use_dynamic_bsz, verl needs a per-GPU micro-batch size for each role. The message names the role.
  signatures:
    - {text: Please set at least one of, pattern: micro_batch_size}
fixes:
  - title: "Set it to {size}"
    safety: safe
    choose: {size: "verl.micro_batches(job, unset)"}
    set: {"cfg[unset.keys.per_gpu]": size}
  - title: Size micro-batches by a token budget
    safety: safe
    set: {cfg.actor_rollout_ref.actor.use_dynamic_bsz: true}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/config.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/actor.py"
examples:
  - {fires: error, framework: verl, remove: [actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu], changes: {actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu: 4}}
  - {fires: error, framework: verl, version: "0.4.1", remove: [algorithm.adv_estimator], changes: {critic.ppo_micro_batch_size_per_gpu: 4}}
  - {fires: false, framework: verl, remove: [actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu, actor_rollout_ref.actor.use_kl_loss]}
  - {fires: false, framework: verl, base: dynamic}
