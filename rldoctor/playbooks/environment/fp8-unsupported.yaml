id: fp8-unsupported
summary: The GPU lacks the FP8 or quantised kernels that the job asks for
title: This GPU does not support the requested quantization
explanation: FP8 kernels need compute capability 8.9 (Ada, Hopper) or later. An A100 has 8.0.
keys: switches.keys(job, 'rollout.quantised', 'actor.model_path')
priority: 4
config:
  severity: warning
  steps:
    - ask: Does the rollout quantise to FP8?
      when: job.runs('verl', '>=0.7') and cfg.actor_rollout_ref.rollout.quantization == 'fp8'
    - ask: Is the card older than Ada?
      when: support.capability(job) < 8.9
      shows: "{hardware.gpu_name} has compute capability {support.capability(job)}"
log:
  severity: error
  signatures:
    - text: fp8e4nv not supported in this architecture
    - text: fp8e4nv data type is not supported
    - text: The quantization method
      pattern: not supported for the current GPU
    - text: required for FP8 execution
  steps:
    - ask: Can it be why the job failed?
      when: crash.may_explain(job, hit)
fixes:
  - title: Generate in bf16
    safety: safe
    when: job.runs('verl') and cfg.actor_rollout_ref.rollout.quantization
    tradeoff: The engine's weights take twice the memory.
    set: {cfg.actor_rollout_ref.rollout.quantization: null}
  - title: Run in bf16
    safety: manual
    steps:
      - >-
        Remove the fp8 quantization setting of the rollout and the trainer, and use an unquantised checkpoint.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/config/__init__.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: The quantization method fp8 is not supported for the current GPU. Minimum capability: 80. Current capability: 75.
  - fires: false
    framework: verl
    log: |
      WARNING Your GPU does not have native support for FP8 computation
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.rollout.quantization: fp8}
    options: {gpu: A100}
    changes: {actor_rollout_ref.rollout.quantization: null}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.quantization: fp8}, options: {gpu: L40S}}
