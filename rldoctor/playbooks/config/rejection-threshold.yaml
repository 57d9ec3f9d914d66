id: rejection-threshold
summary: Rejection sampling is on without a threshold
frameworks: {verl: ">=0.7.1"}
title: "rollout_rs={cfg.algorithm.rollout_correction.rollout_rs} needs rollout_rs_threshold"
explanation: "The threshold says which samples to reject and has no default, so the first step fails."
config:
  severity: error
  steps:
    - ask: Is the threshold missing?
      when: "cfg.algorithm.rollout_correction.rollout_rs and cfg.algorithm.rollout_correction.rollout_rs_threshold is None and cfg.actor_rollout_ref.rollout.calculate_log_probs"
log:
  severity: error
  title: Rejection sampling is on without a threshold
  signatures:
    - {text: "rollout_rs_threshold must be provided"}
fixes:
  - title: "Choose a threshold"
    safety: manual
    steps: ["Set algorithm.rollout_correction.rollout_rs_threshold: lower_upper, such as 0.5_2.0, for the k1 modes, and an upper bound for the others."]
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/rollout_corr_helper.py"
examples:
  - {fires: error, framework: verl, set: {algorithm.rollout_correction.rollout_rs: token_k1}}
  - {fires: false, framework: verl, set: {algorithm.rollout_correction.rollout_rs: seq_mean_k3, algorithm.rollout_correction.rollout_rs_threshold: 0.01}}
