id: memory-fraction-range
summary: The rollout engine's share of GPU memory is not between 0 and 1
title: "The engine's share of GPU memory is {rollout.memory_fraction}, and must lie between 0 and 1"
explanation: It is a fraction of the card, not a percentage or a size. The engine rejects it after the trainer has loaded.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the share outside (0, 1]?
      when: rollout.present and rollout.memory_fraction is not None and not 0 < rollout.memory_fraction <= 1
log:
  severity: error
  title: The engine's share of GPU memory must lie between 0 and 1
  signatures:
    - {text: GPU memory utilization must be less than 1.0}
    - {text: gpu_memory_utilization, pattern: '^\s*gpu_memory_utilization$'}
fixes:
  - title: "Use a share of {share}"
    safety: safe
    choose: {share: "[round(rollout.memory_fraction / 100, 4)] if 10 <= rollout.memory_fraction < 100 else [0.5]"}
    set: {rollout.memory_fraction: share}
sources: ["https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/config.py"]
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.rollout.gpu_memory_utilization: 60}, changes: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.6}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.6}}
  - fires: true
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      pydantic_core._pydantic_core.ValidationError: 1 validation error for CacheConfig
      gpu_memory_utilization
        Input should be less than or equal to 1 [type=less_than_equal, input_value=60, input_type=int]
