id: fsdp2-offload-policy
summary: FSDP2's CPU offload policy clashed with verl moving the model to the GPU
frameworks: {verl: ''}
title: FSDP2's CPU offload policy clashed with verl moving the model to the GPU
explanation: >-
  With offload_policy the shards must stay on the CPU, and before 0.8 the engine still moved them for the weight
  sync and for saving.
supersedes: [offloaded-state-on-cpu]
keys: "[name for name in ['actor_rollout_ref.actor.fsdp_config.offload_policy'] if job.accepts(name)]"
log:
  severity: error
  signatures:
    - {text: Attempted to set the storage of a tensor on device}
    - {text: FSDP parameters should be materialized on CPU}
    - {text: Expected all tensors to be on the same device, pattern: cpu}
  steps:
    - ask: If only two devices are named, is the policy on, and did the trainer raise it?
      when: >-
        'Expected all' not in hit.text or (hit.standing == 'root' and actor.cpu_offload and not crash.raised_in(job, 'vllm/', 'sglang/'))
fixes:
  - title: Offload between phases instead
    safety: safe
    when: cfg.actor_rollout_ref.actor.fsdp_config.offload_policy
    set:
      cfg.actor_rollout_ref.actor.fsdp_config.offload_policy: false
      actor.offload_params: true
      actor.offload_optimizer: true
    tradeoff: Weights and optimizer state are on the GPU during the update.
  - title: Upgrade verl
    safety: manual
    steps:
      - verl 0.8 skips the move when offload_policy is on.
sources:
  - https://github.com/verl-project/verl/issues/5995
  - https://github.com/verl-project/verl/pull/6463
  - https://github.com/verl-project/verl/pull/7103
examples:
  - fires: error
    framework: verl
    version: 0.7.1
    set: {actor_rollout_ref.actor.strategy: fsdp2, actor_rollout_ref.actor.fsdp_config.offload_policy: true}
    changes: {actor_rollout_ref.actor.fsdp_config.offload_policy: false}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: Attempted to set the storage of a tensor on device "cpu" to a storage on different device "cuda:0".
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: Expected all tensors to be on the same device
