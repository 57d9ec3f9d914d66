id: vllm-swap-space
summary: vLLM's CPU swap space is too small for its requests, or too large for the node
let:
  large: "'Too large' in hit.text"
title: "{'The swap space that vLLM would pin exceeds what the node can spare' if large else 'vLLM ran out of CPU swap space for preempted requests'}"
explanation: >-
  When the KV cache is full, the V0 engine swaps requests with n above 1 to a host buffer of 4 GiB. This is vLLM's
  swap_space, not the system's swap. Each GPU of an engine takes that much, and together at most 70% of host RAM.
keys: switches.keys(job, 'more-swap', 'rollout.memory_fraction', 'rollout.max_sequences')
priority: 2
log:
  severity: error
  signatures:
    - text: lack of CPU swap space
    - text: Too large swap space.
fixes:
  - title: Give vLLM 1 GiB of swap space
    safety: safe
    when: large
    changes: host_relief.swap_space(job, 1)
  - title: Give vLLM 32 GiB of swap space
    safety: safe
    when: not large
    tradeoff: Each engine rank pins that much host RAM.
    changes: switches.turn(job, 'more-swap')
  - title: Make preemption rarer
    safety: manual
    when: not large
    steps:
      - >-
        Raise gpu_memory_utilization or lower max_num_seqs, or pass a larger swap_space to vLLM. The V1 engine does
        not swap.
sources:
  - https://github.com/verl-project/verl/pull/960
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/core/scheduler.py
examples:
  - fires: error
    framework: verl
    version: 0.4.1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: Aborted due to the lack of CPU swap space. Please increase the swap space to avoid this error.
  - fires: false
    framework: verl
    log: |
      WARNING Possibly too large swap space.
  - fires: error
    framework: verl
    version: 0.4.1
    changes: {actor_rollout_ref.rollout.engine_kwargs.vllm.swap_space: 1}
    log: |
      Traceback (most recent call last):
        File "/workspace/vllm/config.py", line 40, in verify_with_parallel_config
      ValueError: Too large swap space. 16.00 GiB out of the 15.00 GiB total CPU memory is allocated for the swap space.
