id: gpu-fit
summary: The job cannot fit its GPUs, even with short sequences
priority: -2
let:
  load: memory.pressure(job)
  plans: memory.plans(job)
title: "{load.title}"
explanation: "{load.explanation}"
keys: load.keys
config:
  severity: error
  steps:
    - ask: Is the card known?
      when: hardware.gpu_gib > 0
    - ask: Is even the low end of the estimate beyond it?
      when: memory.gpu_verdict(job) == 'oom'
      shows: "{load.breakdown}"
fixes:
  - title: "{plan.title}"
    safety: safe
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "[each for each in plans if each.safe]"}
    changes: plan.changes
  - title: Store the weights in bf16
    safety: changes-training
    when: load.state_bound
    tradeoff: The model state halves, and its numbers are less exact.
    changes: memory.in_bf16(actor)
  - title: "{plan.title}"
    safety: safe
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "[each for each in plans[1:] if each.safe]"}
    changes: plan.changes
  - title: "{memory.gpus_advice(job)}"
    safety: manual
    steps: ["Raise {memory.gpu_keys(job) or 'the GPU count'}. rldoctor fit then gives the other settings."]
  - title: "{plan.title}"
    safety: changes-training
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "[each for each in plans if not each.safe]"}
    changes: plan.changes
sources: ["https://github.com/verl-project/verl/blob/main/docs/perf/device_tuning.rst"]
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-14B-Instruct}
    options: {gpu: A100-40GB}
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-72B-Instruct}
    options: {gpu: H100}
  - fires: error
    framework: verl
    set: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.9}
    options: {gpu: H100}
  - fires: error
    framework: areal
    options: {gpu: RTX4090}
  - fires: false
    framework: verl
    options: {gpu: H100}
  - fires: false
    framework: verl
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-72B-Instruct}
