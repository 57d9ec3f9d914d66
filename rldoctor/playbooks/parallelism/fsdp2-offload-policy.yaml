id: fsdp2-offload-policy
summary: FSDP2's CPU offload policy clashed with verl moving the model to the GPU
frameworks: {verl: ''}
title: FSDP2's CPU offload policy clashed with verl moving the model to the GPU
explanation: >-
  With offload_policy the shards must stay on the CPU, and the engine still moves them for the weight sync before
  0.8 and for saving before 0.9.
supersedes: [offloaded-state-on-cpu]
keys: "[name for name in ['actor_rollout_ref.actor.fsdp_config.offload_policy'] if job.accepts(name)]"
config:
  severity: warning
  title: "With offload_policy, this verl crashes at its first {'checkpoint' if job.runs('verl', '>=0.8') else 'weight sync'}"
  steps:
    - ask: Is the policy on in a release whose engine moves the model?
      when: job.runs('verl', '>=0.7.1,<0.9') and actor.backend == 'fsdp2' and cfg.actor_rollout_ref.actor.fsdp_config.offload_policy
    - ask: Does the job reach such a move?
      when: verl.setup(job).engine_workers and (job.runs('verl', '<0.8') or checkpoints.every)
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
    hold: not fired('log')
    set:
      cfg.actor_rollout_ref.actor.fsdp_config.offload_policy: false
      actor.offload_params: true
      actor.offload_optimizer: true
    tradeoff: Weights and optimizer state are on the GPU during the update.
  - title: Upgrade verl
    safety: manual
    steps:
      - verl 0.9 skips both moves when offload_policy is on.
sources:
  - https://github.com/verl-project/verl/issues/5995
  - https://github.com/verl-project/verl/pull/6463
  - https://github.com/verl-project/verl/blob/v0.8.0/verl/workers/engine/fsdp/transformer_impl.py
  - https://github.com/verl-project/verl/pull/7103
examples:
  - {fires: warning, framework: verl, version: 0.8.0, set: {actor_rollout_ref.actor.strategy: fsdp2, actor_rollout_ref.actor.fsdp_config.offload_policy: true, trainer.save_freq: 20}}
  - {fires: warning, framework: verl, version: 0.7.1, set: {actor_rollout_ref.actor.strategy: fsdp2, actor_rollout_ref.actor.fsdp_config.offload_policy: true, trainer.use_legacy_worker_impl: disable}}
  - {fires: false, framework: verl, version: 0.7.1, set: {actor_rollout_ref.actor.strategy: fsdp2, actor_rollout_ref.actor.fsdp_config.offload_policy: true}}
  - {fires: false, framework: verl, version: 0.8.0, set: {actor_rollout_ref.actor.strategy: fsdp2, actor_rollout_ref.actor.fsdp_config.offload_policy: true, trainer.save_freq: -1}}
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
