id: no-kernel-for-gpu
summary: A library has no kernels for this GPU's architecture
title: torch, vLLM or flash-attn was not built for this GPU's architecture
explanation: >-
  The wheel holds no kernel image for this compute capability. Blackwell cards (B200 is sm_100, the RTX 50 series
  sm_120) need builds for CUDA 12.8 or later, and recent wheels have dropped the V100.
priority: 3
supersedes:
  - nccl-call-failed
  - cuda-graph-capture
log:
  severity: error
  signatures:
    - text: no kernel image is available for execution
    - text: 'CUDA error: invalid device function'
    - text: 'HIP error: invalid device function'
fixes:
  - title: Install builds that include this GPU
    safety: manual
    steps:
      - For Blackwell, upgrade to torch 2.7 or later for cu128 and a vLLM or SGLang version built on it.
      - >-
        Rebuild the library in the traceback, such as flash-attn, with this card in TORCH_CUDA_ARCH_LIST. torch.cuda.get_arch_list()
        shows what torch has.
sources:
  - https://github.com/vllm-project/vllm/issues/16901
  - https://github.com/Dao-AILab/flash-attention/issues/1785
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: CUDA error: no kernel image is available for execution on the device
  - fires: false
    framework: verl
    log: |
      Using CUDA architectures sm_80 sm_90
