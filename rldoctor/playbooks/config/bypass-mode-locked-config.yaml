id: bypass-mode-locked-config
summary: verl 0.6.1 cannot run rollout correction in bypass mode
frameworks: {verl: ">=0.6.1,<0.7"}
supersedes: [required-key]
let:
  reinforce: otherwise(cfg.algorithm.rollout_correction.use_policy_gradient, False)
title: Bypass mode stops the first step on this verl
explanation: >-
  With algorithm.rollout_correction.bypass_mode the trainer writes rollout_correction into the actor's policy_loss
  config, which does not declare it and is locked. verl 0.7 unlocks it first.
  {'The write changes only the copy of the config in the driver, so use_policy_gradient would still leave the actor on its PPO loss, without importance weights.' if reinforce else ''}
config:
  severity: error
  steps:
    - ask: Is bypass mode on, with no such entry added?
      when: >-
        not given('actor_rollout_ref.actor.policy_loss.rollout_correction')
        and cfg.algorithm.rollout_correction.bypass_mode
log:
  severity: error
  signatures:
    - {text: "Key 'rollout_correction' is not in struct"}
  steps:
    - ask: Was it raised as the correction was applied?
      when: crash.passed_through(job, 'apply_rollout_correction')
fixes:
  - title: Upgrade to verl 0.7.1 or later
    safety: manual
    steps:
      - >-
        For a correction in the loss, also set actor_rollout_ref.actor.policy_loss.loss_mode=bypass_mode there, and repeat
        its settings under actor_rollout_ref.actor.policy_loss.rollout_correction.
      - "{'use_policy_gradient is loss_type=reinforce there.' if reinforce else ''}"
  - title: Turn bypass mode off
    safety: changes-training
    tradeoff: The old log-probs are computed again, in one more pass.
    set: {cfg.algorithm.rollout_correction.bypass_mode: false}
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/trainer/ppo/rollout_corr_helper.py
  - https://github.com/verl-project/verl/blob/v0.7.0/verl/trainer/ppo/rollout_corr_helper.py
examples:
  - {fires: error, framework: verl, version: 0.6.1, set: {algorithm.rollout_correction.bypass_mode: true}}
  - {fires: false, framework: verl, version: 0.7.0, set: {algorithm.rollout_correction.bypass_mode: true}}
  - {fires: false, framework: verl, version: 0.6.1}
