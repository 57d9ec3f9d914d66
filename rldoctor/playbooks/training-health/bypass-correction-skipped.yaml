id: bypass-correction-skipped
summary: In bypass mode, the v1 trainer leaves out the rejection sampling or REINFORCE loss that was asked for
frameworks: {verl: ">=0.8"}
let:
  asked: >-
    'rollout_rs' if cfg.algorithm.rollout_correction.rollout_rs
    else 'loss_type' if cfg.algorithm.rollout_correction.loss_type == 'reinforce' else None
title: algorithm.rollout_correction.{asked} has no effect in bypass mode on the v1 trainer
explanation: >-
  In bypass mode the correction is part of the actor's loss, which the earlier trainer switches to by itself. The v1
  trainer only reuses the rollout's log-probs, so the actor keeps its usual loss and no sample is rejected.
keys: "['algorithm.rollout_correction.' + asked, 'algorithm.rollout_correction.bypass_mode']"
priority: 2
config:
  severity: warning
  steps:
    - ask: Is a correction asked for in bypass mode?
      when: cfg.algorithm.rollout_correction.bypass_mode and asked
    - ask: Does the v1 trainer run another loss?
      when: cfg.actor_rollout_ref.actor.policy_loss.loss_mode != 'bypass_mode' and verl.setup(job).trainer == 'v1'
fixes:
  - title: Run the earlier trainer
    safety: changes-training
    when: verl.setup(job).v1_mode == 'sync'
    tradeoff: That trainer is deprecated.
    set: {cfg.trainer.use_v1: false}
  - title: Recompute the old log-probs, and correct in the trainer
    safety: changes-training
    when: asked == 'rollout_rs'
    tradeoff: It takes one more forward pass.
    set: {cfg.algorithm.rollout_correction.bypass_mode: false}
  - title: Select the loss by hand
    safety: manual
    steps: ["Set actor.policy_loss.loss_mode=bypass_mode, and repeat the correction's settings under actor.policy_loss.rollout_correction."]
sources:
  - https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/v1/trainer_base.py
  - https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/rollout_corr_helper.py
examples:
  - fires: warning
    framework: verl
    set: {algorithm.rollout_correction.bypass_mode: true, algorithm.rollout_correction.loss_type: reinforce}
    changes: {trainer.use_v1: false}
  - {fires: false, framework: verl, set: {algorithm.rollout_correction.bypass_mode: true}}
