id: bypass-correction-skipped
summary: In bypass mode, the actor leaves out the rejection sampling or REINFORCE loss that was asked for
frameworks: {verl: ">=0.7"}
let:
  asked: >-
    'rollout_rs' if cfg.algorithm.rollout_correction.rollout_rs
    else 'loss_type' if cfg.algorithm.rollout_correction.loss_type == 'reinforce' else None
title: algorithm.rollout_correction.{asked} has no effect in bypass mode, as the actor keeps its usual loss_mode
explanation: >-
  In bypass mode the correction is part of the actor's loss. The v1 trainer never switches to that loss, and the earlier
  one only in the driver's copy of the config, after the workers have theirs. No sample is weighted or rejected.
keys: >-
  ['algorithm.rollout_correction.' + asked, 'algorithm.rollout_correction.bypass_mode', 'actor_rollout_ref.actor.policy_loss.loss_mode']
priority: 2
config:
  severity: warning
  steps:
    - ask: Is a correction asked for in bypass mode?
      when: cfg.algorithm.rollout_correction.bypass_mode and asked
    - ask: Does the actor run another loss?
      when: cfg.actor_rollout_ref.actor.policy_loss.loss_mode != 'bypass_mode'
fixes:
  - title: Select the bypass loss on the actor, and give it the correction's settings
    safety: changes-training
    when: job.runs('verl', '>=0.7.1')
    changes: verl.bypass_loss(job)
  - title: Recompute the old log-probs, and correct in the trainer
    safety: changes-training
    tradeoff: It takes one more forward pass, and the loss stays PPO's.
    set: {cfg.algorithm.rollout_correction.bypass_mode: false}
  - {title: "Upgrade to verl 0.7.1 or later, whose actor can be given these settings", safety: manual, when: "job.runs('verl', '<0.7.1')"}
sources:
  - https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/v1/trainer_base.py
  - https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/rollout_corr_helper.py
  - https://github.com/verl-project/verl/blob/v0.7.1/docs/algo/rollout_corr.md
examples:
  - fires: warning
    framework: verl
    set: &reinforce {algorithm.rollout_correction.bypass_mode: true, algorithm.rollout_correction.loss_type: reinforce, actor_rollout_ref.rollout.calculate_log_probs: true}
    changes: {actor_rollout_ref.actor.policy_loss.loss_mode: bypass_mode, actor_rollout_ref.actor.policy_loss.rollout_correction.loss_type: reinforce}
  - {fires: warning, framework: verl, version: 0.7.0, set: *reinforce, changes: {algorithm.rollout_correction.bypass_mode: false}}
  - {fires: false, framework: verl, set: {algorithm.rollout_correction.bypass_mode: true}}
