id: optimal-baseline
summary: The optimal token baseline lacks the statistic that it is computed from
frameworks: {verl: ">=0.7.1"}
title: "{algorithm.estimator} needs actor.calculate_sum_pi_squared"
explanation: "The baseline weighs tokens by the sum of squared probabilities, which the actor computes only when asked."
config:
  severity: error
  steps:
    - ask: Is it not computed?
      when: "str(algorithm.estimator).endswith('optimal_token_baseline') and not cfg.actor_rollout_ref.actor.calculate_sum_pi_squared"
log:
  severity: error
  title: The optimal token baseline lacks the statistic that it is computed from
  signatures:
    - {text: "optimal baseline requires sum_pi_squared"}
fixes:
  - title: "Compute it"
    safety: safe
    set: {cfg.actor_rollout_ref.actor.calculate_sum_pi_squared: true}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py"
examples:
  - {fires: error, framework: verl, set: {algorithm.adv_estimator: optimal_token_baseline}}
  - {fires: false, framework: verl, set: {algorithm.adv_estimator: optimal_token_baseline, actor_rollout_ref.actor.calculate_sum_pi_squared: true}}
