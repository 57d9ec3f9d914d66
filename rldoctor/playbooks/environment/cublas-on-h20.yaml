id: cublas-on-h20
summary: An old cuBLAS crashes with a floating point exception on H20 cards
title: A worker died of a floating point exception (SIGFPE), a known cuBLAS bug on H20 GPUs
explanation: >-
  The cuBLAS that comes with torch for CUDA 12.1 divides by zero in some bf16 and fp16 matrix products on the H20.
  Ray's message suggests a lack of memory, which is not the cause.
priority: 3
log:
  severity: error
  signatures:
    - text: '*** SIGFPE received'
    - text: 'Fatal Python error: Floating point exception'
    - text: Floating point exception (core dumped)
    - text: Caught signal 8
  steps:
    - ask: May the card be an H20?
      when: otherwise(support.is_h20(hardware.gpu_name), True)
fixes:
  - title: Upgrade cuBLAS
    safety: manual
    steps:
      - >-
        pip install nvidia-cublas-cu12==12.4.5.8 on every node, or use a torch version built for CUDA 12.4 or later.
sources:
  - https://github.com/PeterGriffinJin/Search-R1/issues/134
  - https://github.com/InternLM/lmdeploy/issues/3343
examples:
  - fires: error
    framework: verl
    log: |
      (WorkerDict pid=14361) *** SIGFPE received at time=1751967829 on cpu 14 ***
      (WorkerDict pid=14361) Fatal Python error: Floating point exception
  - fires: false
    framework: verl
    options: {gpu: A100-80GB}
    log: |
      (WorkerDict pid=14361) *** SIGFPE received at time=1751967829 on cpu 14 ***
