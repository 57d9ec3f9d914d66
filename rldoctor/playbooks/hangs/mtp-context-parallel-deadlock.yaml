id: mtp-context-parallel-deadlock
summary: In verl 0.7.1, multi-token prediction deadlocks with context parallelism
frameworks: {verl: "==0.7.1"}
priority: 3
title: Multi-token prediction (MTP) hangs with context parallel size {actor.sp} in this verl
explanation: Only the first context parallel rank enters the all-reduce of the MTP loss, and it waits for ever. It is fixed in 0.8.
config:
  severity: warning
  steps:
    - ask: Does the Megatron engine use MTP with context parallelism?
      when: >-
        cfg.actor_rollout_ref.model.mtp.enable and actor.backend == 'megatron'
        and cfg.trainer.use_legacy_worker_impl == 'disable' and actor.sp > 1
fixes:
  - {title: Turn context parallelism off, safety: safe, tradeoff: Each GPU then holds whole sequences., set: {actor.sp: 1}}
  - {title: Upgrade to verl 0.8, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/516657fa3"]
examples:
  - fires: warning
    framework: verl
    base: megatron
    version: 0.7.1
    set: {actor_rollout_ref.model.mtp.enable: true, trainer.use_legacy_worker_impl: disable, actor_rollout_ref.actor.megatron.context_parallel_size: 2}
  - {fires: false, framework: verl, base: megatron, version: 0.7.1, set: {actor_rollout_ref.model.mtp.enable: true, trainer.use_legacy_worker_impl: disable}}
