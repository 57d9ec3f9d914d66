id: visible-devices-conflict
summary: Two of ROCR_, HIP_ and CUDA_VISIBLE_DEVICES are set, and clash in a worker
let:
  rocr: job.env('ROCR_VISIBLE_DEVICES')
  hip: job.env('HIP_VISIBLE_DEVICES')
  cuda: job.env('CUDA_VISIBLE_DEVICES')
  narrowed: not any(job.env(f'RAY_EXPERIMENTAL_NOSET_{name}_VISIBLE_DEVICES') for name in ('HIP', 'CUDA', 'ROCR'))
title: The job's *_VISIBLE_DEVICES variables conflict
explanation: >-
  Slurm can export ROCR_VISIBLE_DEVICES even on NVIDIA nodes, and Ray then sets CUDA_VISIBLE_DEVICES for each worker.
  verl and Ray refuse the pair, as one list indexes into the other. HIP_ and CUDA_VISIBLE_DEVICES must be equal in
  each worker, and Ray narrows only one of them to the worker's GPU.
keys: "['ROCR_VISIBLE_DEVICES', 'HIP_VISIBLE_DEVICES', 'CUDA_VISIBLE_DEVICES']"
priority: 3
config:
  severity: warning
  stops_at: start-up
  steps:
    - ask: Is an AMD device list set for a verl that checks it?
      when: job.runs('verl', '>=0.4') and (rocr or hip)
    - ask: Will a worker see two lists that clash?
      when: (hip or cuda) if rocr else cuda and (hip != cuda or ',' in hip and narrowed)
log:
  severity: error
  signatures:
    - text: Please don't set ROCR_VISIBLE_DEVICES
    - text: Please use the same HIP_VISIBLE_DEVICES or CUDA_VISIBLE_DEVICES
    - text: HIP_VISIBLE_DEVICES instead of ROCR_VISIBLE_DEVICES
  steps:
    - ask: Can it be why the job failed?
      when: crash.may_explain(job, hit)
fixes:
  - title: Stop exporting ROCR_VISIBLE_DEVICES
    safety: safe
    when: rocr
    env: {ROCR_VISIBLE_DEVICES: null}
    steps:
      - >-
        On a cluster that is already running, unset it before `ray start` on every node, and in the runtime_env.
  - title: On AMD GPUs, export only HIP_VISIBLE_DEVICES
    safety: safe
    when: hip and cuda
    hold: true
    env: {CUDA_VISIBLE_DEVICES: null, ROCR_VISIBLE_DEVICES: null}
  - title: Unset ROCR_VISIBLE_DEVICES
    safety: manual
    steps:
      - >-
        Run `unset ROCR_VISIBLE_DEVICES` before Ray starts, inside the srun step. On NVIDIA nodes unset HIP_VISIBLE_DEVICES
        too.
      - On AMD nodes keep only HIP_VISIBLE_DEVICES, with RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1.
sources:
  - https://github.com/verl-project/verl/blob/main/verl/single_controller/base/worker.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Please don't set ROCR_VISIBLE_DEVICES when HIP/CUDA_VISIBLE_DEVICES is set.
  - fires: false
    framework: verl
    log: |
      ROCR_VISIBLE_DEVICES=0,1,2,3
  - {fires: warning, framework: verl, options: {env: {ROCR_VISIBLE_DEVICES: '0,1', HIP_VISIBLE_DEVICES: '0,1'}}}
  - {fires: warning, framework: verl, options: {env: {HIP_VISIBLE_DEVICES: '0,1', CUDA_VISIBLE_DEVICES: '0,1'}}}
  - {fires: false, framework: verl, options: {env: {HIP_VISIBLE_DEVICES: '0,1'}}}
  - {fires: false, framework: verl, version: '0.3.0', options: {env: {ROCR_VISIBLE_DEVICES: '0,1', HIP_VISIBLE_DEVICES: '0,1'}}}
  - fires: false
    framework: verl
    options: {env: {HIP_VISIBLE_DEVICES: '0,1', CUDA_VISIBLE_DEVICES: '0,1', RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES: '1'}}
