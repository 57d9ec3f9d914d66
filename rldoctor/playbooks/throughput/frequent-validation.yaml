id: frequent-validation
summary: The whole validation set is generated many times over, every few steps
let:
  every: knobs.value(job, 'validation_interval', 0)
  samples: knobs.value(job, 'validation_samples', 1)
title: "The whole validation set is generated {samples} time(s) every {every} step(s)"
explanation: No training happens meanwhile, and a large set takes longer than the steps between validations.
keys: "[knobs.key_of(job, 'validation_interval')]"
priority: -3
config:
  severity: note
  steps:
    - ask: Is the set generated several times for each step of training?
      when: 0 < every <= 5 and samples >= 4 * every and knobs.unmeasured(job)
fixes:
  - {title: "Validate every {max(10, 5 * every)} steps", safety: safe, changes: "knobs.turn(job, 'validation_interval', max(10, 5 * every))"}
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py"]
examples:
  - {fires: note, framework: verl, set: {trainer.test_freq: 1, actor_rollout_ref.rollout.val_kwargs.n: 16}}
  - {fires: false, framework: verl, set: {trainer.test_freq: 10, actor_rollout_ref.rollout.val_kwargs.n: 16}}
  - {fires: note, framework: verl, set: {trainer.test_freq: 5, actor_rollout_ref.rollout.val_kwargs.n: 32}, changes: {trainer.test_freq: 25}}
