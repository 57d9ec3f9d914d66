id: offload-of-gathered-weights
summary: FSDP1 cannot offload weights that it keeps gathered after the forward pass
frameworks: {verl: ">=0.7"}
title: param_offload fails on weights that reshard_after_forward=False leaves gathered
explanation: >-
  With FSDP1 that setting selects SHARD_GRAD_OP, which frees the full weights only in the backward pass. The log-prob pass
  has none, and the offload that follows asserts that each rank holds just its shard.
keys: "['actor_rollout_ref.actor.fsdp_config.reshard_after_forward', 'actor_rollout_ref.actor.fsdp_config.param_offload']"
priority: 3
config:
  severity: warning
  steps:
    - ask: Does an FSDP1 actor keep its weights gathered, and offload them?
      when: >-
        not cfg.actor_rollout_ref.actor.fsdp_config.reshard_after_forward and cfg.actor_rollout_ref.actor.strategy == 'fsdp'
        and actor.offload_params and cluster.gpus > 1
log:
  severity: error
  signatures:
    - {text: flat_param._local_shard.data_ptr()}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Reshard after each forward pass
    safety: safe
    tradeoff: The backward pass gathers the weights again.
    set: {cfg.actor_rollout_ref.actor.fsdp_config.reshard_after_forward: true}
  - title: Keep the weights on the GPU
    safety: safe
    tradeoff: They take GPU memory from the rollout engine.
    set: {actor.offload_params: false}
sources:
  - https://github.com/verl-project/verl/blob/v0.7.0/verl/workers/fsdp_workers.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/engine/fsdp/transformer_impl.py
examples:
  - fires: warning
    framework: verl
    version: 0.7.0
    set: &both {actor_rollout_ref.actor.fsdp_config.reshard_after_forward: false, actor_rollout_ref.actor.fsdp_config.param_offload: true}
    changes: {actor_rollout_ref.actor.fsdp_config.reshard_after_forward: true}
  - {fires: false, framework: verl, version: 0.6.1, set: *both}
  - {fires: false, framework: verl, version: 0.7.0, set: {actor_rollout_ref.actor.fsdp_config.reshard_after_forward: false}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/utils/fsdp_utils.py", line 158, in offload_fsdp_model_to_cpu
          flat_param.data.data_ptr() == flat_param._local_shard.data_ptr()
      AssertionError
