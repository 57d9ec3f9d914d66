id: rollout-log-probs
summary: The job needs the rollout's log-probs and does not ask for them
frameworks: {verl: ">=0.6.1"}
let:
  run: verl.setup(job)
title: "rollout.calculate_log_probs is off, and the job needs its log-probs"
explanation: "Bypass mode and fully async training stop without them. Importance weights and rejection sampling are silently skipped."
config:
  severity: "'error' if cfg.algorithm.rollout_correction.bypass_mode or run.trainer == 'fully_async' else 'warning'"
  steps:
    - ask: Does something read log-probs that are not computed?
      when: "not cfg.actor_rollout_ref.rollout.calculate_log_probs and (cfg.algorithm.rollout_correction.bypass_mode or cfg.algorithm.rollout_correction.rollout_is or cfg.algorithm.rollout_correction.rollout_rs or run.trainer == 'fully_async')"
log:
  severity: error
  signatures:
    - {text: "bypass_mode=True requires rollout_log_probs"}
    - {text: "must rollout calculate log_probs"}
fixes:
  - title: "Compute them"
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.calculate_log_probs: true}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/rollout_corr_helper.py"
examples:
  - {fires: true, framework: verl, version: "0.8.0", set: {algorithm.rollout_correction.bypass_mode: true}}
  - {fires: false, framework: verl, set: {algorithm.rollout_correction.bypass_mode: true}}
