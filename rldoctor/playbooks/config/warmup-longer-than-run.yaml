id: warmup-longer-than-run
summary: Megatron's learning rate warm-up is not shorter than the whole run
let:
  warmup: cfg.actor_rollout_ref.actor.optim.lr_warmup_steps
  schedule: otherwise(cfg.actor_rollout_ref.actor.optim.lr_decay_steps, None) or cfg.trainer.total_training_steps
title: Megatron's learning rate warm-up is not shorter than the whole run
explanation: >-
  Its scheduler needs lr_warmup_steps below lr_decay_steps, which defaults to the total number of training steps.
  A short trial or a small dataset breaks that, and no steps at all do too.
keys: >-
  [name for name in ['actor_rollout_ref.actor.optim.lr_warmup_steps', 'actor_rollout_ref.actor.optim.lr_decay_steps',
  'trainer.total_training_steps', 'actor.optimizer.warmup_steps_proportion'] if job.accepts(name)]
config:
  severity: "'error' if job.runs('verl', '<0.8') else 'warning'"
  stops_at: start-up
  steps:
    - ask: Does Megatron warm up for a number of steps?
      when: job.runs('verl', '>=0.5') and actor.backend == 'megatron' and (warmup or 0) > 0
    - ask: Does the schedule end no later?
      when: not has('async_training') and schedule and warmup >= schedule
      shows: "{warmup} warm-up steps in a schedule of {schedule}"
log:
  severity: error
  signatures:
    - {text: self.lr_warmup_steps < self.lr_decay_steps}
    - {text: assert self.lr_decay_steps > 0}
    - {text: lr_decay_steps must be > 0}
fixes:
  - title: Train without warm-up
    safety: changes-training
    when: fired('config') or 'warmup' in hit.text
    set: {cfg.actor_rollout_ref.actor.optim.lr_warmup_steps: 0}
  - title: Make the run longer than its warm-up
    safety: manual
    steps:
      - Check the total training steps in the log, and lower the warm-up steps or raise the epochs.
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/megatron/optimizer.py
  - https://github.com/NVIDIA/Megatron-LM/blob/core_v0.13.1/megatron/core/optimizer_param_scheduler.py
  - https://github.com/NVIDIA-NeMo/Megatron-Bridge/pull/2857
examples:
  - fires: error
    framework: verl
    base: megatron
    log: |
      Traceback (most recent call last):
        File "/workspace/megatron/core/optimizer_param_scheduler.py", line 40, in __init__
          assert self.lr_warmup_steps < self.lr_decay_steps
      AssertionError
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError
  - fires: error
    framework: verl
    base: megatron
    version: 0.6.1
    set: {actor_rollout_ref.actor.optim.lr_warmup_steps: 10, trainer.total_training_steps: 10}
    changes: {actor_rollout_ref.actor.optim.lr_warmup_steps: 0}
  - {fires: false, framework: verl, base: megatron, set: {actor_rollout_ref.actor.optim.lr_warmup_steps: 10, trainer.total_training_steps: 11}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.optim.lr_warmup_steps: 10, trainer.total_training_steps: 5}}
