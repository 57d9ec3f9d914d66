id: sampled-validation
summary: Validation samples while the rollout's temperature is 0
frameworks: {verl: ">=0.3"}
let:
  run: verl.setup(job)
title: "val_kwargs.do_sample is on and rollout.temperature is {rollout.temperature}"
explanation: verl checks the training temperature here, not the validation's own, and stops unless it is above 0.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does validation sample at a training temperature of 0?
      when: cfg.actor_rollout_ref.rollout.val_kwargs.do_sample and rollout.temperature <= 0 and run.validates
log:
  severity: error
  title: val_kwargs.do_sample is on and rollout.temperature is 0
  signatures:
    - {text: validation gen temperature should be greater than 0}
fixes:
  - title: Sample at temperature 1
    safety: changes-training
    set: {rollout.temperature: 1.0}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/config.py"
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.rollout.val_kwargs.do_sample: true, actor_rollout_ref.rollout.temperature: 0}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.val_kwargs.do_sample: true, actor_rollout_ref.rollout.temperature: 0.7}}
