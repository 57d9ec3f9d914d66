id: deepspeed-op-build
summary: DeepSpeed cannot compile its Adam kernel
title: DeepSpeed could not build its Adam optimizer extension
explanation: >-
  DeepSpeed compiles cpu_adam or fused_adam on first use. That needs ninja, a recent gcc, and a CUDA toolkit (nvcc)
  whose version matches torch's. The error about ds_opt_adam only follows from the failed build.
keys: switches.keys(job, 'CUDA_HOME', 'DS_SKIP_CUDA_CHECK', 'actor.cpu_optimizer')
priority: 2
supersedes:
  - library-call-changed
log:
  severity: error
  signatures:
    - text: does not match the version torch was compiled with
    - text: has no attribute 'ds_opt_adam'
    - text: Error building extension
      pattern: _adam
    - text: '_adam.so: cannot open shared object file'
    - text: CUDA_HOME does not exist, unable to compile
    - text: Ninja is required to load C++ extensions
    - text: Unable to JIT load the
  steps:
    - ask: Can it be why the job failed?
      when: crash.may_explain(job, hit)
fixes:
  - title: Install the CUDA toolkit that matches torch
    safety: manual
    steps:
      - >-
        Install the toolkit of torch.version.cuda, ninja and gcc 9 or later on every node, set CUDA_HOME, and check
        with ds_report.
      - Delete ~/.cache/torch_extensions.
      - If only the minor CUDA version differs, DS_SKIP_CUDA_CHECK=1 lets it build.
  - title: Keep the optimizer on the GPU, so that cpu_adam is not needed
    safety: safe
    when: actor.cpu_optimizer
    hold: true
    tradeoff: It takes GPU memory, and fused_adam must still build.
    set: {actor.cpu_optimizer: false}
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/1077
  - https://github.com/deepspeedai/DeepSpeed/issues/1846
examples:
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: Error building extension 'fused_adam'
  - fires: false
    framework: openrlhf
    log: |
      Loading extension module fused_adam...
