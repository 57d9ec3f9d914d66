id: pool-without-workers
summary: verl builds a worker group for a resource pool that no role is mapped to
frameworks: {verl: ""}
title: A resource pool has no worker class, as with a reward model that has its own pool
explanation: >-
  The trainer builds colocated workers for every pool, and a reward model with enable_resource_pool is served apart from
  them. Builds before 19 February 2026 do not skip its empty pool.
let:
  switch: "[name for name in ['reward.reward_model.enable_resource_pool', 'reward_model.enable_resource_pool'] if otherwise(given(name), False)]"
keys: switch
priority: 3
log:
  severity: error
  signatures:
    - {text: 'IndexError: list index out of range'}
  steps:
    - ask: Was it raised as the workers of a pool were put together?
      when: hit.standing == 'root' and crash.raised_in(job, '_determine_fsdp_megatron_base_class')
fixes:
  - {title: Upgrade to the release of verl 0.7.1 or later, safety: manual}
  - title: Let the reward model share the trainer's GPUs
    safety: safe
    when: switch
    tradeoff: It then takes turns with the other roles in their memory.
    set: {"cfg[switch[0]]": false}
sources: ["https://github.com/verl-project/verl/commit/eec88a0ca"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/single_controller/ray/base.py", line 972, in _determine_fsdp_megatron_base_class
      IndexError: list index out of range
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/rewards.py", line 9, in compute_score
      IndexError: list index out of range
