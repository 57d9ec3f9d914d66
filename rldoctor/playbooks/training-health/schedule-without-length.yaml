id: schedule-without-length
summary: Fully async training builds its learning rate schedule before it knows the number of steps
frameworks: {verl: ">=0.6"}
let:
  optim: "'actor_rollout_ref.actor.optim.'"
  megatron: actor.backend == 'megatron'
  length: optim + ('lr_decay_steps' if megatron else 'total_training_steps')
  cosine: "'cosine' in [otherwise(cfg[optim + name], None) for name in ['lr_scheduler_type', 'warmup_style']]"
  warms_up: cfg[optim + 'lr_warmup_steps_ratio'] and (cfg[optim + 'lr_warmup_steps'] or 0) <= 0
  updates: >-
    max(cfg.rollout.total_rollout_steps // (cfg.actor_rollout_ref.actor.ppo_mini_batch_size * cfg.async_training.require_batches), 1)
title: >-
  {"Megatron's scheduler needs lr_decay_steps in fully async training" if megatron else
  'The cosine learning rate schedule has no length, so the rate is 0 on every second step' if cosine else
  'lr_warmup_steps_ratio gives no warm-up, because the schedule has no length'}
explanation: >-
  The fully async trainer builds the optimizer before it counts the training steps, so the scheduler sees
  total_training_steps=-1. main_ppo fills that in first.
keys: "[length]"
priority: 3
supersedes: [warmup-longer-than-run]
config:
  severity: "'error' if megatron else 'warning'"
  stops_at: start-up
  steps:
    - ask: Is it fully async training?
      when: has('async_training.staleness_threshold') and verl.setup(job).trainer == 'fully_async'
    - ask: Does the schedule need a length that it was not given?
      when: (megatron or cosine or warms_up) and (cfg[length] or 0) <= 0 and cfg[optim + 'total_training_steps'] <= 0
log:
  severity: error
  signatures:
    - {text: assert self.lr_decay_steps > 0}
  steps:
    - ask: Is it fully async training?
      when: has('async_training.staleness_threshold')
fixes:
  - title: Give the schedule the run's {updates} updates
    safety: changes-training
    when: cfg.rollout.total_rollout_steps
    set: {"cfg[length]": updates}
  - {title: "Set {length} to the number of updates in the run", safety: manual, when: not cfg.rollout.total_rollout_steps}
sources:
  - https://github.com/verl-project/verl/issues/6683
  - https://github.com/verl-project/verl/pull/6987
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/experimental/fully_async_policy/fully_async_main.py
examples:
  - fires: warning
    framework: verl
    base: verl-async
    set: {actor_rollout_ref.actor.optim.lr_scheduler_type: cosine}
    changes: {actor_rollout_ref.actor.optim.total_training_steps: 1600}
  - {fires: warning, framework: verl, base: verl-async, set: {actor_rollout_ref.actor.optim.lr_warmup_steps_ratio: 0.1}}
  - fires: error
    framework: verl
    script: |
      python3 -m verl.experimental.fully_async_policy.fully_async_main --config-name=fully_async_ppo_megatron_trainer \
        algorithm.adv_estimator=grpo actor_rollout_ref.actor.ppo_mini_batch_size=32 rollout.total_rollout_steps=3200
    changes: {actor_rollout_ref.actor.optim.lr_decay_steps: 100}
  - {fires: false, framework: verl, base: verl-async}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.optim.lr_scheduler_type: cosine}}
