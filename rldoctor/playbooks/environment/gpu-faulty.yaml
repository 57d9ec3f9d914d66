id: gpu-faulty
summary: A GPU, its NVLink or its driver is in a bad state
title: A GPU or its driver has failed
explanation: >-
  This is a hardware or system fault, which no setting of the job causes. Error 802 means that Fabric Manager is not
  running, and a busy device may be in exclusive compute mode, which colocated processes cannot share.
priority: 2
supersedes:
  - nccl-call-failed
log:
  severity: error
  signatures:
    - text: uncorrectable ECC error
    - text: uncorrectable NVLink error
    - text: Invalid access of peer GPU memory over nvlink
    - text: system not yet initialized
    - text: Driver/library version mismatch
    - text: CUDA-capable device(s) is/are busy or unavailable
    - text: CUDA unknown error - this may be due to
    - text: GPU has fallen off the bus
    - text: NVMLError_Unknown
    - text: NVMLError_GpuIsLost
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Check the node, and run elsewhere meanwhile
    safety: manual
    steps:
      - Read `nvidia-smi -q` (ECC errors, compute mode) and the Xid lines of `dmesg`.
      - >-
        Have the administrator restart Fabric Manager, set the compute mode to Default, or reboot the node. Then resume
        from the last checkpoint.
sources:
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: CUDA error: uncorrectable ECC error encountered
  - fires: false
    framework: verl
    log: |
      Volatile Uncorr. ECC: 0
  - {fires: error, framework: easyr1, log: "Traceback (most recent call last):\n  File \"/env/pynvml.py\", line 9, in check\n    raise NVMLError(ret)\npynvml.NVMLError_Unknown: Unknown Error\n"}
