id: gpu-beyond-80gb
summary: No card is named, and the job cannot fit 80 GB ones
priority: 1
let:
  supposed: memory.on_common_card(job)
  load: memory.pressure(supposed)
  plans: memory.plans(supposed)
title: "If the cards have 80 GB, it will not fit. {load.title}"
explanation: "{load.explanation} Pass --gpu if the cards are larger."
keys: load.keys
config:
  severity: "'warning' if memory.estimate(supposed).gpu_peak.low > 88 or memory.estimate(supposed).engine_verdict == 'oom' else 'note'"
  steps:
    - ask: Is the card unknown?
      when: hardware.find('gpu_gib') is None
    - ask: Is even the low end of the estimate beyond 80 GB?
      when: otherwise(memory.gpu_verdict(supposed), 'unknown') == 'oom'
      shows: "{load.breakdown}"
fixes:
  - title: "{plan.title}"
    safety: safe
    hold: true
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "[each for each in plans if each.safe]"}
    changes: plan.changes
  - title: Store the weights in bf16
    safety: changes-training
    hold: true
    when: load.state_bound
    tradeoff: The model state halves, and its numbers are less exact.
    changes: memory.in_bf16(actor)
  - title: "{plan.title}"
    safety: safe
    hold: true
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "[each for each in plans[1:] if each.safe]"}
    changes: plan.changes
  - title: "{memory.gpus_advice(supposed)}"
    safety: manual
    steps: ["Raise {memory.gpu_keys(job) or 'the GPU count'}. rldoctor fit then gives the other settings."]
sources: ["https://github.com/verl-project/verl/blob/main/docs/perf/device_tuning.rst"]
examples:
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-32B-Instruct}
  - fires: false
    framework: verl
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-32B-Instruct}
    options: {gpu: B200}
  - fires: false
    framework: verl
