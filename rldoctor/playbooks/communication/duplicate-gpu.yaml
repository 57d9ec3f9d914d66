id: duplicate-gpu
summary: Two ranks of one NCCL group are on the same GPU
let:
  predates: job.runs('verl', '<0.4')
  noset: >-
    [name for name in [f'RAY_EXPERIMENTAL_NOSET_{kind}_VISIBLE_DEVICES' for kind in (['CUDA', 'HIP', 'ROCR'] if predates else ['CUDA'])]
    if job.env(name)]
title: Two NCCL ranks landed on the same GPU
explanation: >-
  Ray gives each worker its GPU through CUDA_VISIBLE_DEVICES. That fails if CUDA was initialised first, by an import
  or a worker_process_setup_hook, or if Ray counts more GPUs than the node has. Old Ray versions also packed fractional
  workers onto one card.
keys: >-
  switches.keys(job, 'CUDA_VISIBLE_DEVICES', 'RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES', 'cluster.gpus_per_node',
  'cluster.nodes') + otherwise(noset, [])
priority: 1
follows: [allocation-exceeds-cluster, gpu-shared-by-mistake]
config:
  severity: warning
  title: With {noset[0]}, every rank of this verl opens the first GPU
  explanation: >-
    The variable stops Ray from giving each worker a device of its own, and verl picks one itself only from 0.4.
    NCCL then stops with "Duplicate GPU detected".
  steps:
    - ask: Is Ray told not to set the devices, in a release that relies on it?
      when: predates and noset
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
    when: noset and not job.runs('openrlhf')
    changes: "[variables.unset(name) for name in noset]"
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
  - https://github.com/verl-project/verl/commit/07897f84e
examples:
  - {fires: warning, framework: verl, version: "0.2", options: {env: {RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES: "1"}}}
  - {fires: false, framework: verl, version: 0.4.0, options: {env: {RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES: "1"}}}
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
