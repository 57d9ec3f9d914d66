id: nccl-call-failed
summary: NCCL reports a failed CUDA or system call without naming the cause
let:
  cuda: "'cuda' in hit.text"
  many: otherwise(waits.spans_nodes(job), False)
  early: not crash.step_reached(job) and hit.phase in (None, 'start-up')
title: NCCL reports a failed {'CUDA' if cuda else 'system'} call{crash.during(hit.phase)}
explanation: >-
  {'In a job that has run for a while, the GPU usually had no memory left for the buffers of NCCL.' if cuda else 'In
  a container, shared memory (/dev/shm) is usually too small. Across nodes, it is the network interface.'} At start-up,
  other causes are peer-to-peer (P2P) access, cuMem host buffers, and a driver older than this NCCL build.
keys: >-
  ['NCCL_CUMEM_HOST_ENABLE', 'NCCL_P2P_DISABLE', 'NCCL_NVLS_ENABLE', 'NCCL_SOCKET_IFNAME', 'NCCL_IB_DISABLE', 'NCCL_SHM_DISABLE']
  + (switches.keys(job, 'rollout.memory_fraction') if cuda and not early else [])
priority: -4
log:
  severity: error
  signatures:
    - text: unhandled cuda error
    - text: unhandled system error
    - text: 'NCCL Error 1:'
    - text: ncclInternalError
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Was there memory enough?
      when: not crash.mentions(job, 'out of memory', 'OutOfMemoryError')
fixes:
  - title: Get the reason from NCCL, then rule out one transport at a time
    safety: manual
    steps:
      - Run again with NCCL_DEBUG=INFO and read the first NCCL WARN line.
      - In Docker, use --shm-size=32g or --ipc=host.
      - >-
        Try NCCL_CUMEM_HOST_ENABLE=0, NCCL_P2P_DISABLE=1 and NCCL_NVLS_ENABLE=0. Across nodes, set NCCL_SOCKET_IFNAME
        and try NCCL_IB_DISABLE=1.
  - title: Turn off peer-to-peer transfers
    safety: safe
    when: cuda and early
    tradeoff: GPUs then talk through host memory, which is slower.
    hold: true
    env: {NCCL_P2P_DISABLE: 1}
    steps: ["On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env."]
  - title: Turn off NCCL's cuMem host buffers
    safety: safe
    when: early
    hold: true
    env: {NCCL_CUMEM_HOST_ENABLE: 0}
    steps: ["On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env."]
  - title: Rule InfiniBand out
    safety: safe
    when: many and not cuda
    tradeoff: Traffic between nodes is far slower over sockets.
    hold: true
    env: {NCCL_IB_DISABLE: 1}
    steps: ["On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env."]
  - title: Leave NCCL more GPU memory
    safety: safe
    when: cuda and not early and rollout.memory_fraction > 0.4
    tradeoff: The engine has less KV cache.
    hold: true
    set: {rollout.memory_fraction: "round(rollout.memory_fraction - 0.1, 2)"}
sources:
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/NVIDIA/nccl/issues/473
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:3356, unhandled cuda error
      Cuda failure 2 'out of memory'
