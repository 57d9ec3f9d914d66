id: setting-needs-another
summary: A verl setting is on without another that it depends on
frameworks: {verl: ">=0.4"}
each: {problem: verl_needs.unmet(job)}
let:
  cure: >-
    'actor_rollout_ref.actor.megatron.dist_checkpointing_path' if 'PathLike' in hit.text
    else 'actor_rollout_ref.model.use_fused_kernels=False' if 'dtype' in hit.text
    else 'actor_rollout_ref.actor.megatron.use_mbridge=True' if 'use_mbridge' in hit.text or 'MoELayer' in hit.text
    else 'actor_rollout_ref.actor.megatron.override_transformer_config.moe_token_dispatcher_type=flex' if 'DeepEP' in hit.text
    else 'actor_rollout_ref.actor.data_loader_seed' if 'shuffle' in hit.text
    else 'trainer.use_legacy_worker_impl=disable' if 'legacy' in hit.text
    else 'what the message asks for'
title: "{problem.title}"
explanation: "{problem.detail}"
keys: problem.keys if fired('config') else [word.partition('=')[0] for word in cure.split() if '_' in word]
config:
  severity: problem.severity
  steps:
    - ask: Is what it depends on missing?
      when: problem is not None
log:
  severity: error
  title: "A setting lacks another that it depends on: {hit.text.partition(': ')[2] or hit.text}"
  explanation: The job stops as it builds the part that the setting turns on.
  signatures:
    - {text: requires use_mbridge to be True}
    - {text: "If shuffle dataloader, seed must be manually set"}
    - {text: MTP is not supported in FSDP}
    - {text: does not support legacy worker implementation}
    - {text: GDPO requires 'algorithm.gdpo_reward_keys'}
    - {text: so recompute_method must be}
    - {text: recompute_num_layers must be}
    - {text: orig_critic_cfg.strategy=, pattern: Unknown strategy}
    - {text: Reward model should not skip tokenizer init}
    - {text: module.path should be set}
    - {text: "'MoELayer' object has no attribute 'linear_fc1'"}
    - {text: DeepEP backend is only supported with flex}
    - {text: is incompatible with calculate_per_token_loss}
    - {text: "os.PathLike object, not NoneType"}
    - {text: "'NoneType' object has no attribute 'dtype'"}
  steps:
    - ask: If a value is null, is it the distributed checkpoint's path or the critic's logits?
      when: "'NoneType' not in hit.text or crash.passed_through(job, 'load_mcore_dist_weights', 'modeling_value_head.py')"
fixes:
  - {title: "{remedy.title}", safety: safe, when: fired('config'), choose: {remedy: problem.safe}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, when: fired('config'), choose: {remedy: problem.guesses}, changes: remedy.changes}
  - {title: "Set {problem.key}", safety: manual, when: fired('config') and not (problem.safe or problem.guesses)}
  - title: "Set {cure}"
    safety: manual
    when: not fired('config')
sources:
  - "https://github.com/verl-project/verl/issues/7822"
  - "https://github.com/verl-project/verl/issues/4060"
  - "https://github.com/verl-project/verl/blob/v0.7.1/verl/workers/megatron_workers.py"
  - "https://github.com/verl-project/verl/blob/v0.7.1/verl/workers/actor/megatron_actor.py"
  - "https://github.com/verl-project/verl/blob/v0.7.1/verl/trainer/ppo/core_algos.py"
examples:
  - fires: error
    framework: verl
    base: verl-megatron
    set: {actor_rollout_ref.actor.megatron.override_transformer_config.calculate_per_token_loss: true, actor_rollout_ref.actor.loss_agg_mode: seq-mean-token-mean}
  - fires: error
    framework: verl
    set: {reward.reward_model.enable: true, reward.reward_model.model_path: Qwen/Qwen2.5-7B}
    changes: {reward.reward_model.rollout.name: vllm}
  - {fires: error, framework: verl, base: verl-ppo, version: "0.7.1", set: {trainer.use_legacy_worker_impl: disable, critic.strategy: fsdp2}}
  - {fires: error, framework: verl, version: "0.6.1", set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.name: sglang}}
  - fires: error
    framework: verl
    base: verl-megatron
    set: {actor_rollout_ref.actor.megatron.override_transformer_config.recompute_granularity: full}
    changes: {actor_rollout_ref.actor.megatron.override_transformer_config.recompute_num_layers: 1}
  - {fires: error, framework: verl, base: verl-megatron, set: {actor_rollout_ref.actor.megatron.use_dist_checkpointing: true}}
  - {fires: error, framework: verl, version: "0.7.1", set: {actor_rollout_ref.model.mtp.enable: true}}
  - {fires: error, framework: verl, set: {algorithm.adv_estimator: gdpo}}
  - {fires: error, framework: verl, base: none, log: "AssertionError: fp16 mode requires use_mbridge to be True\n"}
  - {fires: false, framework: verl, set: {algorithm.adv_estimator: gdpo, algorithm.gdpo_reward_keys: [format, accuracy]}}
  - fires: false
    framework: verl
    base: verl-megatron
    set: {actor_rollout_ref.actor.megatron.context_parallel_size: 2, actor_rollout_ref.actor.loss_agg_mode: seq-mean-token-mean}
  - {fires: warning, framework: verl, version: "0.6.1", set: {actor_rollout_ref.model.lora_adapter_path: adapter}}
  - {fires: false, framework: verl, version: "0.6.1", set: {actor_rollout_ref.model.lora_adapter_path: adapter, actor_rollout_ref.model.lora_rank: 32}}
  - {fires: error, framework: verl, version: "0.5.0", set: {actor_rollout_ref.ref.ulysses_sequence_parallel_size: 2}}
  - {fires: false, framework: verl, version: "0.5.0", set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2}}
  - {fires: error, framework: verl, set: {actor_rollout_ref.actor.calculate_sum_pi_squared: true, actor_rollout_ref.model.use_fused_kernels: true}}
  - fires: error
    framework: verl
    base: megatron
    version: "0.6.1"
    set: &experts {actor_rollout_ref.model.path: Qwen/Qwen3-30B-A3B}
    changes: {actor_rollout_ref.actor.megatron.use_mbridge: true}
  - {fires: false, framework: verl, base: megatron, version: "0.7.0", set: *experts}
  - {fires: warning, framework: verl, base: megatron, version: "0.6.1", set: &background {actor_rollout_ref.actor.checkpoint.async_save: true}}
  - {fires: false, framework: verl, base: megatron, version: "0.7.0", set: *background}
  - {fires: error, framework: verl, base: megatron, set: {actor_rollout_ref.actor.megatron.override_transformer_config.moe_enable_deepep: true}}
