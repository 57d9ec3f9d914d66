id: deepspeed-device-index
summary: An OpenRLHF worker selects a GPU index that Ray has hidden from it
frameworks: {openrlhf: ""}
let:
  amd: "'HIP error' in hit.text or 'MI' in otherwise(hardware.gpu_name, '')"
  variable: "f\"RAY_EXPERIMENTAL_NOSET_{'CUDA' if not amd else 'ROCR' if job.runs('openrlhf', '<0.6.4') else 'HIP'}_VISIBLE_DEVICES\""
  is_set: otherwise(job.env(variable), None)
title: A worker selected a GPU index that it cannot see
explanation: >-
  Ray narrows CUDA_VISIBLE_DEVICES for each worker, and DeepSpeed and vLLM then choose a device by another count. A
  CUDA_VISIBLE_DEVICES of your own that skips GPUs shifts the indices too.
keys: "[variable, 'CUDA_VISIBLE_DEVICES']"
priority: 2
log:
  severity: error
  signatures:
    - {text: invalid device ordinal}
    - {text: "device >= 0 && device < num_gpus"}
    - {text: "IndexError: tuple index out of range"}
  steps:
    - ask: Was it choosing a device?
      when: "'IndexError' not in hit.text or crash.raised_in(job, 'torch/cuda/')"
fixes:
  - {title: "Let every worker see all GPUs", safety: safe, when: not is_set, changes: "variables.assign(variable, '1')"}
  - title: Make the GPU indices agree
    safety: manual
    steps:
      - Export {variable}=1 before `ray start` on every node.
      - Leave CUDA_VISIBLE_DEVICES unset or counting from 0, and start Ray with no more GPUs than the node has.
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/README.md
  - https://github.com/OpenRLHF/OpenRLHF/issues/912
  - https://github.com/OpenRLHF/OpenRLHF/pull/536
  - https://github.com/OpenRLHF/OpenRLHF/issues/667
examples:
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: CUDA error: invalid device ordinal
  - {fires: false, framework: openrlhf, log: "creating LLM with bundle_indices=[0, 1]\n"}
  - fires: error
    framework: openrlhf
    options: {gpu: MI300X}
    changes: {RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES: '1'}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/torch/cuda/__init__.py", line 40, in cb
      IndexError: tuple index out of range
  - fires: false
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/w/reward.py", line 40, in run
      IndexError: tuple index out of range
