id: long-micro-batches
summary: The card or the model is not known, and with usual ones the job may well run out of GPU memory
follows: [checkpointing-off-by-default]
let:
  usual: memory.suppose_usual(job)
  load: memory.pressure(usual.job)
  card_only: usual.options == ['--gpu']
  likely: card_only and memory.well_beyond(usual.job)
title: "If {usual.condition}, it may run out of memory. {load.title}"
explanation: "{load.explanation} {memory.estimate(usual.job).lengths}"
keys: load.keys
config:
  severity: "'warning' if likely else 'note'"
  steps:
    - ask: Is the card, the model or the GPU count unknown, and has the job yet to show that it runs?
      when: otherwise(bool(usual.condition), False) and not memory.has_run(job)
    - ask: Would some phase be at the limit of a usual card, or well beyond it with sequences near the cap?
      when: >-
        otherwise(memory.at_risk(usual.job) and not (card_only and memory.gpu_verdict(usual.job) == 'oom'), False)
      shows: "{load.breakdown}"
fixes:
  - &settle
    title: "To settle it, pass {usual.options}, and --log after a few steps"
    safety: manual
    when: not likely
  - title: Store the weights in bf16
    safety: changes-training
    hold: true
    when: load.crowded
    tradeoff: The model state halves, and its numbers are less exact.
    changes: memory.in_bf16(actor)
  - title: "{plan.title}"
    safety: safe
    hold: true
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "memory.best_plan(usual.job)"}
    changes: plan.changes
  - title: Store the weights in bf16
    safety: changes-training
    hold: true
    when: load.state_bound
    tradeoff: The model state halves, and its numbers are less exact.
    changes: memory.in_bf16(actor)
  - {<<: *settle, when: likely}
sources: ["https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst"]
examples:
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: 64}
  - fires: note
    framework: verl
    set: {actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: 64, actor_rollout_ref.model.path: /models/sft-1200}
    options: {gpu: H100}
  - fires: note
    framework: easyr1
    set: {trainer.n_gpus_per_node: 2, worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct}
  - fires: false
    framework: verl
    set: {actor_rollout_ref.model.path: /models/sft-1200}
  - fires: false
    framework: verl
  - fires: note
    framework: verl
    version: 0.5.0
    set:
      actor_rollout_ref.model.path: Qwen/Qwen2.5-14B-Instruct
      data.max_prompt_length: 30000
      actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1
      actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: 1
      actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu: 1
      actor_rollout_ref.actor.fsdp_config.param_offload: true
      actor_rollout_ref.actor.fsdp_config.optimizer_offload: true
  - fires: note
    framework: verl
    version: 0.3.0
    set: &stock
      data.train_files: data/gsm8k/train.parquet
      data.max_prompt_length: 512
      data.max_response_length: 1024
      actor_rollout_ref.model.path: Qwen/Qwen2-7B-Instruct
      actor_rollout_ref.actor.ppo_mini_batch_size: 256
      actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 40
  - {fires: warning, framework: verl, version: 0.3.0, set: {<<: *stock, data.train_files: data/math/train.parquet}}
