id: no-gpu-visible
summary: A process that needs a GPU sees none
let:
  hidden: not any(words in hit.text for words in ['not compiled', 'no NVIDIA driver'])
  plugin: job.runs('trinity') and crash.passed_through(job, 'buffer/operators/', 'experience_pipeline', 'workflow_runner') and not crash.passed_through(job, 'vllm')
  scoring: hidden and (plugin or crash.passed_through(job, 'compute_score', 'compute_reward', 'reward_manager', 'load_reward', 'get_custom_reward_fn', 'reward_func'))
  code: "'workflow or experience operator' if plugin else 'reward function'"
  function: "[name for name in ['custom_reward_function.path', 'reward.custom_reward_function.path', 'worker.reward.reward_function'] if otherwise(given(name), False)]"
title: "{f'The {code} needs a GPU, and runs in a Ray actor that has none' if scoring else 'A process needs a GPU but sees none'}"
explanation: >-
  {'It runs in the driver or a helper actor, which reserve no GPU (num_gpus=0), so Ray empties their CUDA_VISIBLE_DEVICES. The GPU count of the job does not change that.'
  if scoring else 'Ray hides all GPUs from an actor that reserved none, such as the driver, a reward function or a tool, by emptying
  CUDA_VISIBLE_DEVICES. If it is a worker, the container has no GPUs or torch is a CPU build.'}
keys: "function if scoring else ['CUDA_VISIBLE_DEVICES']"
priority: -1
log:
  severity: error
  signatures:
    - text: No CUDA GPUs are available
    - text: No HIP GPUs are available
    - text: ProcessGroupNCCL is only supported with GPUs
    - text: Failed to infer device type
    - text: Torch not compiled with CUDA enabled
    - text: Found no NVIDIA driver on your system
    - text: Attempting to deserialize object on a CUDA device
    - text: 0 active drivers
    - text: torch_npu detected, but NPU device is not available
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Is it not DeepSpeed's import in EasyR1, which has its own playbook?
      when: "'drivers' not in hit.text or not job.runs('easyr1')"
fixes:
  - title: Take the {code}'s model out of that process
    safety: manual
    when: scoring
    steps:
      - Load it on the CPU if it is small. Otherwise serve it from its own GPU and call it over HTTP, or make it the job's reward model.
  - title: Let actors that reserve no GPU see those of their node
    safety: safe
    when: scoring
    hold: true
    tradeoff: The model then shares a card with training. Older Ray releases ignore the variable.
    env: {RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO: "'0'"}
    steps: ["On a cluster that is already running, set it before `ray start` on every node."]
  - title: Give that process a GPU, or keep it off CUDA
    safety: manual
    when: not scoring
    steps:
      - >-
        Check `nvidia-smi` and torch.cuda.is_available() in the same container, and that CUDA_VISIBLE_DEVICES is not
        empty.
      - >-
        Run a GPU reward model as a server or as the reward model role, and move tensors to the CPU before returning
        them to the driver.
      - RAY_ACCEL_ENV_VAR_OVERRIDE_ON_ZERO=0 lets actors with num_gpus=0 see the node's GPUs.
      - >-
        {'If the traceback passes through deepspeed, uninstall it: it probes Triton on import.' if 'drivers' in hit.text
        else ''}
sources:
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/verl-project/verl/pull/6195
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: No CUDA GPUs are available
  - fires: false
    framework: verl
    log: |
      WARNING: No CUDA GPUs are available, so the profiler is off
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/rewards.py", line 21, in compute_score
      RuntimeError: No CUDA GPUs are available
  - fires: error
    framework: trinity
    log: |
      Traceback (most recent call last):
        File "/w/trinity/buffer/operators/filters/outliers.py", line 9, in __init__
      RuntimeError: No CUDA GPUs are available
