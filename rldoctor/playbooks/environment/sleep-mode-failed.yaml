id: sleep-mode-failed
summary: vLLM's sleep mode fails for a reason other than a full GPU
title: vLLM's sleep mode (cumem allocator) failed
explanation: >-
  {'This platform or vLLM build has no sleep mode, which colocated rollout turns on.' if 'cumem_allocator' not in hit.text and 'increased' not in hit.text
  else 'vLLM checks the free memory of the whole card, so another process that allocates while it falls asleep trips
  the check.' if 'increased' in hit.text else 'The allocator could not map or release its memory. Its error code sticks,
  so an earlier out-of-memory error or a driver that lacks a feature also shows as this.'}
keys: switches.keys(job, 'rollout.sleeps', 'rollout.memory_fraction')
priority: 1
log:
  severity: error
  signatures:
    - text: Sleep mode is not supported on current platform
    - text: Memory usage increased after sleeping
    - text: cumem_allocator.cpp
      pattern: 'CUDA Error: (?!out of memory)'
    - text: cumem allocator is not available
    - text: Sleep mode is only supported on
    - text: Sleep mode is not enabled. Please compile
    - text: camem allocator is not available
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Was there memory enough?
      when: not crash.mentions(job, 'out of memory', 'OutOfMemoryError')
fixes:
  - title: Keep the engine awake
    safety: safe
    tradeoff: Its memory stays taken during training, so its memory fraction may have to go down.
    set: {rollout.sleeps: false}
    changes: otherwise(switches.turn(job, 'no-sleep'), [])
  - title: Upgrade vLLM, and keep other processes off these GPUs
    safety: manual
    steps:
      - "{requirements.advice(job, 'vllm')}"
      - On Ascend, build vllm-ascend with COMPILE_CUSTOM_KERNELS=1 against the installed CANN.
      - If the card is nearly full at wake-up, lower gpu_memory_utilization.
sources:
  - https://github.com/vllm-project/vllm/issues/35612
  - https://github.com/vllm-project/vllm/issues/36651
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/v1/worker/gpu_worker.py
  - https://github.com/vllm-project/vllm-ascend/issues/3998
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: CUDA Error: invalid argument at /workspace/csrc/cumem_allocator.cpp:119
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.free_cache_engine: false, actor_rollout_ref.rollout.enable_sleep_mode: false}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm_ascend/worker/worker_v1.py", line 40, in run
      ValueError: Sleep mode is not enabled. Please compile vllm-ascend with COMPILE_CUSTOM_KERNELS=1.
