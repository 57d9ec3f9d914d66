id: gpu-tight
summary: The job fits its GPUs only while sequences stay short
priority: 1
follows: [checkpointing-off-by-default]
let:
  load: memory.pressure(job)
  likely: memory.likely_overflows(job) or (load.crowded and memory.at_risk(job))
  plans: memory.plans(job)
title: "{load.title}"
explanation: "{load.explanation} {memory.estimate(job).lengths}"
keys: load.keys
config:
  severity: "'warning' if likely else 'note'"
  steps:
    - ask: Is the card known?
      when: hardware.gpu_gib > 0
    - ask: Is the high end of the estimate beyond it, and the low end not?
      when: memory.gpu_verdict(job) == 'tight' and not memory.has_run(job)
      shows: "{load.breakdown}"
fixes:
  - title: Store the weights in bf16
    safety: changes-training
    hold: true
    when: load.crowded
    tradeoff: The model state halves, and its numbers are less exact.
    changes: memory.in_bf16(actor)
  - title: Try a few steps, then review again with --log
    safety: manual
    when: not likely
    steps: ["The lengths in the log narrow the estimate."]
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
  - title: "{plans[0].title}"
    safety: manual
    when: likely and plans and memory.gpu_verdict(plans[0].job) == 'tight'
    steps: ["Set {words.joined([f'{each.key}={each.new}' for each in plans[0].changes])}. {plans[0].tradeoff} Long sequences may still not fit."]
  - title: Try a few steps, then review again with --log
    safety: manual
    steps: ["The lengths in the log narrow the estimate."]
sources: ["https://github.com/verl-project/verl/blob/main/docs/perf/device_tuning.rst"]
examples:
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 64, actor_rollout_ref.actor.entropy_coeff: 0.001}
    options: {gpu: H100}
  - fires: note
    framework: verl
    set: {actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: 16}
    options: {gpu: H100}
  - fires: warning
    framework: verl
    base: dynamic
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-1.5B-Instruct, actor_rollout_ref.actor.ppo_max_token_len_per_gpu: 32768}
    options: {gpu: A100-40GB}
  - fires: note # the drafter is not modelled, and can only add to it
    framework: verl
    set: {actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: 16, actor_rollout_ref.model.mtp.enable: true}
    options: {gpu: H100}
  - fires: false
    framework: verl
    options: {gpu: H100}
  - fires: warning
    framework: easyr1
    set: {worker.actor.model.model_path: Qwen/Qwen2.5-32B-Instruct, worker.rollout.tensor_parallel_size: 8, worker.actor.micro_batch_size_per_device_for_update: 1}
    options: {gpu: H100}
    changes: {worker.actor.fsdp.torch_dtype: bf16, worker.actor.optim.strategy: adamw_bf16}
  - fires: warning
    framework: easyr1
    set: {worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct, worker.actor.micro_batch_size_per_device_for_experience: 16}
    options: {gpu: RTX 4090}
