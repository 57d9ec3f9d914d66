id: dual-clip
summary: The dual-clip bound is not above 1
frameworks: {verl: ">=0.4"}
title: "clip_ratio_c is {cfg.actor_rollout_ref.actor.clip_ratio_c}, and must be above 1"
explanation: "It caps the probability ratio for negative advantages, and is not a width like clip_ratio. The first update asserts this."
config:
  severity: error
  steps:
    - ask: Does the vanilla loss get such a bound?
      when: "cfg.actor_rollout_ref.actor.clip_ratio_c <= 1 and otherwise(cfg.actor_rollout_ref.actor.policy_loss.loss_mode, 'vanilla') == 'vanilla'"
log:
  severity: error
  title: The dual-clip bound is not above 1
  signatures:
    - {text: "clip_ratio_c for dual-clip PPO should be greater than 1.0"}
fixes:
  - title: "Use the default of 3"
    safety: changes-training
    set: {cfg.actor_rollout_ref.actor.clip_ratio_c: 3.0}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/core_algos.py"
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.actor.clip_ratio_c: 0.3}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.clip_ratio_c: 10.0}}
