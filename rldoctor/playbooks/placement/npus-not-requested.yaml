id: npus-not-requested
summary: A job for Ascend NPUs still asks Ray for CUDA GPUs
frameworks: {verl: ">=0.4,<0.7"}
title: The script selects Ascend NPUs, and trainer.device is still cuda
explanation: >-
  Before 0.7 verl does not detect the device. Its placement groups ask for GPUs, which an NPU node does not have, so
  the job waits for ever.
config:
  severity: warning
  steps:
    - ask: Does the script choose NPUs and no GPUs?
      when: job.env('ASCEND_RT_VISIBLE_DEVICES') and not job.env('CUDA_VISIBLE_DEVICES')
    - ask: Does the trainer ask for GPUs?
      when: cfg.trainer.device == 'cuda'
fixes:
  - {title: Ask Ray for NPUs, safety: safe, set: {cfg.trainer.device: "'npu'"}}
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/trainer/ppo/ray_trainer.py"]
examples:
  - {fires: warning, framework: verl, version: "0.5.0", options: &npus {env: {ASCEND_RT_VISIBLE_DEVICES: "0,1,2,3,4,5,6,7"}}, changes: {trainer.device: npu}}
  - {fires: false, framework: verl, version: "0.5.0", options: *npus, set: {trainer.device: npu}}
