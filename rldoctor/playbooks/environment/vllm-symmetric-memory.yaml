id: vllm-symmetric-memory
summary: vLLM's symmetric-memory all-reduce cannot start among Ray's workers
title: vLLM's symmetric memory all-reduce failed as the tensor parallel group was set up
explanation: >-
  vLLM 0.11 turns it on by default. Ray shows every worker its own GPU as device 0, so torch takes the ranks for one
  device and refuses. An engine on a single GPU does not use it.
priority: 3
log:
  severity: error
  signatures:
    - text: detected allocations from overlapping devices
    - text: _SymmetricMemory.rendezvous(
    - text: torch_symm_mem.rendezvous(
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Turn symmetric memory off
    safety: safe
    env: {VLLM_ALLREDUCE_USE_SYMM_MEM: 0}
    steps:
      - On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: Keep each engine on one GPU
    safety: safe
    tradeoff: The model must then fit on one card.
    set: {rollout.tp: 1}
sources:
  - https://github.com/verl-project/verl/issues/3791
  - https://github.com/QwenLM/Qwen3-VL/issues/2018
  - https://github.com/hiyouga/EasyR1/blob/main/verl/trainer/main.py
examples:
  - fires: error
    framework: verl
    changes: {VLLM_ALLREDUCE_USE_SYMM_MEM: '0'}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/torch/distributed/_symmetric_memory/__init__.py", line 40, in rendezvous
      RuntimeError: CUDASymmetricMemoryAllocator::rendezvous: detected allocations from overlapping devices from different ranks.
  - fires: false
    framework: verl
    log: |
      SymmMemCommunicator: Device capability 8.0 not supported, communicator is not available.
