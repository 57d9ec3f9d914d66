id: device-ordinal
summary: A worker selects a GPU index that it cannot see
title: A worker selected a GPU index that is not among its visible devices
explanation: >-
  Ray shows each worker only its own GPU, as index 0. The index is wrong if code selects by local rank, if CUDA_VISIBLE_DEVICES
  skips GPUs while RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES is set, or if the job asks for more GPUs per node than
  there are.
keys: >-
  switches.keys(job, 'CUDA_VISIBLE_DEVICES', 'RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES', 'RAY_EXPERIMENTAL_NOSET_ROCR_VISIBLE_DEVICES',
  'RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES', 'cluster.gpus_per_node')
priority: 1
log:
  severity: error
  signatures:
    - text: invalid device ordinal
    - text: device >= 0 && device < num_gpus
    - text: Invalid device_uuid=
  steps:
    - ask: Is it outside OpenRLHF, which has its own playbook?
      when: not job.runs('openrlhf')
fixes:
  - title: Let Ray set the visible devices
    safety: safe
    when: job.env('RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES')
    env: {RAY_EXPERIMENTAL_NOSET_CUDA_VISIBLE_DEVICES: null}
  - title: Make the GPU indices agree
    safety: manual
    steps:
      - >-
        Leave CUDA_VISIBLE_DEVICES unset or counting from 0, the same for `ray start` and the job, and ask for no
        more GPUs per node than it lists.
      - >-
        On AMD, export RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1 with Ray 2.45 or later, and RAY_EXPERIMENTAL_NOSET_ROCR_VISIBLE_DEVICES=1
        before that.
      - In your own code, use the device cuda, without an index.
sources:
  - https://github.com/verl-project/verl/blob/main/verl/single_controller/base/worker.py
  - https://github.com/verl-project/verl/blob/v0.5.0/docs/amd_tutorial/amd_build_dockerfile_page.rst
  - https://github.com/ray-project/ray/issues/37212
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: CUDA error: invalid device ordinal
  - fires: false
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: CUDA error: invalid device ordinal
