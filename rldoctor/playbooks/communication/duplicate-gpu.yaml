id: duplicate-gpu
summary: Two ranks of one NCCL group are on the same GPU
title: Two NCCL ranks landed on the same GPU
explanation: >-
  Ray gives each worker its GPU through CUDA_VISIBLE_DEVICES. That fails if CUDA was initialised first, by an import
  or a worker_process_setup_hook, or if Ray counts more GPUs than the node has. Old Ray versions also packed fractional
  workers onto one card.
keys: >-
  switches.keys(job, 'CUDA_VISIBLE_DEVICES', 'RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES', 'cluster.gpus_per_node',
  'cluster.nodes')
priority: 1
follows: [allocation-exceeds-cluster, gpu-shared-by-mistake]
log:
  severity: error
  signatures:
    - text: Duplicate GPU detected
  steps:
    - ask: Is it other than the weight sync of a colocated OpenRLHF job?
      when: not job.runs('openrlhf') or not otherwise(rollout.pool == 'actor', True)
fixes:
  - title: Let Ray set the visible devices
    safety: safe
    when: job.env('RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES') and not job.runs('openrlhf')
    env: {RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES: null}
    steps:
      - >-
        On a cluster that is already running, unset it before `ray start` on every node, and in the runtime_env.
  - title: Give each rank its own GPU
    safety: manual
    steps:
      - Upgrade Ray if its version is older than your framework's requirements name.
      - Check that `ray status` shows the real number of GPUs, and that `ray start` ran once on each node.
      - Move torch.cuda calls out of import time, and remove any worker_process_setup_hook.
      - In verl's main_generation, create the resource pool with max_colocate_count=1.
sources:
  - https://github.com/verl-project/verl/issues/161
  - https://github.com/verl-project/verl/issues/1096
  - https://github.com/verl-project/verl/issues/1752
  - https://github.com/rllm-org/rllm/issues/10
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:3356, invalid usage
      Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 10
  - fires: false
    framework: verl
    log: |
      NCCL INFO comm 0x1 rank 1 nranks 2 cudaDev 1 busId 80 - Init COMPLETE
