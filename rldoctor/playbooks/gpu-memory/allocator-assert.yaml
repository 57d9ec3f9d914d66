id: allocator-assert
summary: "PyTorch's GPU allocator failed an internal check, which usually hides running out of memory"
title: "PyTorch's GPU allocator failed an internal check, which usually hides running out of memory"
explanation: >-
  It fails while it reports the shortage where NVML is restricted, as on MIG, or after expandable segments could not
  be mapped.
keys: >-
  ['PYTORCH_CUDA_ALLOC_CONF'] + switches.keys(job, 'actor.update.micro_batch', 'rollout.memory_fraction')
log:
  severity: error
  signatures:
    - text: "INTERNAL ASSERT FAILED"
      pattern: "CUDACachingAllocator"
  steps:
    - ask: Is it the first real failure?
      when: >-
        hit.standing == 'root'
fixes:
  - title: Lower the micro-batch or token budget of every pass
    safety: safe
    when: hit.phase in ('update', 'log-prob', 'ref')
    tradeoff: The passes run in more pieces, with the same result.
    changes: gpu_oom.halved_passes(job)
  - title: "Lower the engine's share of the card to {share}"
    safety: safe
    when: hit.phase not in ('update', 'log-prob', 'ref')
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job)"}
    set: {rollout.memory_fraction: share}
  - title: "Treat it as out of memory"
    safety: manual
    steps:
      - >-
        Lower the micro-batch or token budget of the pass that failed, or gpu_memory_utilization for the engine.
      - >-
        Remove expandable_segments from PYTORCH_CUDA_ALLOC_CONF.
sources:
  - https://github.com/pytorch/pytorch/issues/185240
  - https://github.com/pytorch/pytorch/issues/188008
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 1, in update_policy
      RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "CUDACachingAllocator.cpp":830
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 1, in update_policy
      ValueError: something else
