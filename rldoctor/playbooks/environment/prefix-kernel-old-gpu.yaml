id: prefix-kernel-old-gpu
summary: vLLM's Triton kernel for chunked prefill and prefix caching does not compile on a V100 or T4
title: Chunked prefill and prefix caching use a Triton kernel that needs an Ampere GPU or newer
explanation: >-
  Without FlashAttention, vLLM attends to a cached or partly read prompt with a kernel that Triton cannot compile for
  V100 and T4 cards. The worker aborts in the first rollout, and Ray's message suggests a lack of memory.
keys: switches.keys(job, 'rollout.chunked_prefill', 'no-prefix-cache')
priority: 3
log:
  severity: error
  signatures:
    - text: layout conversion is only supported on Ampere
fixes:
  - title: Turn chunked prefill and prefix caching off
    safety: safe
    tradeoff: A whole prompt must then fit one scheduler step.
    set:
      rollout.chunked_prefill: false
      rollout.batched_tokens: max(rollout.batched_tokens, rollout.context_length)
    changes: otherwise(switches.turn(job, 'no-prefix-cache'), [])
    steps:
      - "{'' if switches.keys(job, 'no-prefix-cache') else 'If the rollout code passes enable_prefix_caching=True to vLLM, change that too.'}"
  - title: Start vLLM with enable_chunked_prefill and enable_prefix_caching off, or use newer GPUs
    safety: manual
sources:
  - https://github.com/verl-project/verl/issues/1633
  - https://github.com/vllm-project/vllm/issues/5533
  - https://github.com/vllm-project/vllm/issues/13738
examples:
  - fires: error
    framework: verl
    version: '0.4'
    changes: {actor_rollout_ref.rollout.enable_chunked_prefill: false}
    log: |
      python: Allocation.cpp:47: Assertion `"mma -> mma layout conversion is only supported on Ampere"' failed.
      Fatal Python error: Aborted
  - fires: false
    framework: verl
    log: |
      Compute Capability < 8.0 is not supported by the V1 Engine. Falling back to V0.
