id: sglang-memory-unbalanced
summary: SGLang finds unequal free memory on its tensor parallel ranks
title: 'SGLang refuses to start: free memory is unbalanced across its tensor parallel ranks'
explanation: >-
  It wants the free memory of its GPUs within 10% of each other, and blames other processes. In a colocated job the
  trainer's ranks load at different times and hold different amounts, so the imbalance is usually the job's own.
keys: "['SGL_DISABLE_TP_MEMORY_INBALANCE_CHECK']"
priority: 2
log:
  severity: error
  signatures:
    - text: The memory capacity is unbalanced
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Skip the imbalance check
    safety: safe
    hold: true
    tradeoff: The rank with the least free memory sets the size of the KV cache.
    env: {SGL_DISABLE_TP_MEMORY_INBALANCE_CHECK: "'True'"}
    steps:
      - >-
        On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: Free the GPUs of other processes
    safety: manual
    steps:
      - Run nvidia-smi while the job is down. `rldoctor attach` lists leftover Ray workers.
sources:
  - https://github.com/verl-project/verl/blob/main/docs/workers/sglang_worker.rst
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: The memory capacity is unbalanced. Some GPUs may be occupied by other processes.
  - fires: false
    framework: verl
    log: |
      WARNING The memory capacity is unbalanced. Some GPUs may be occupied by other processes.
      step:1 - actor/grad_norm:0.2
