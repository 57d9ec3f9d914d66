id: npu-device-not-selected
summary: The job runs on Ascend NPUs but asks Ray for GPUs
frameworks: {verl: '>=0.4,<0.7'}
title: trainer.device is cuda on a machine with NPUs
explanation: >-
  Before 0.7 verl does not detect the device. Its resource check counts NPUs and passes, and the placement group then
  asks for GPUs, so the job hangs at start-up.
priority: 6
supersedes: [resources-pending]
config:
  severity: "'error' if support.card_is_npu(job) else 'warning'"
  stops_at: start-up
  steps:
    - ask: Is the device left at cuda?
      when: cfg.trainer.device == 'cuda'
    - ask: Is the card an NPU or, where none is named, does the job choose NPUs?
      when: >-
        support.card_is_npu(job)
        or (job.env('ASCEND_RT_VISIBLE_DEVICES') and not job.env('CUDA_VISIBLE_DEVICES') and not otherwise(hardware.gpu_name, None))
fixes:
  - title: Set trainer.device to npu
    safety: safe
    set: {cfg.trainer.device: "'npu'"}
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/single_controller/ray/base.py
  - https://github.com/verl-project/verl/blob/v0.7.0/verl/trainer/main_ppo.py
examples:
  - {fires: error, framework: verl, version: '0.5', options: {gpu: Ascend910B}, changes: {trainer.device: npu}}
  - fires: warning
    framework: verl
    version: '0.6'
    options: {env: {ASCEND_RT_VISIBLE_DEVICES: '0,1,2,3,4,5,6,7'}}
  - {fires: false, framework: verl, version: '0.7', options: {gpu: Ascend910B}}
  - {fires: false, framework: verl, version: '0.5', options: {gpu: A100}}
