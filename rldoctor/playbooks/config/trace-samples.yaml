id: trace-samples
summary: The number of traced samples is negative
frameworks: {verl: ">=0.7"}
title: "trace.max_samples_per_step_per_worker is negative"
explanation: "Here null, not -1, means all samples."
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is it below 0?
      when: "(cfg.actor_rollout_ref.rollout.trace.max_samples_per_step_per_worker or 0) < 0"
log:
  severity: error
  signatures:
    - {text: "`max_samples_per_step_per_worker` must be"}
fixes:
  - title: "Trace all samples"
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.trace.max_samples_per_step_per_worker: null}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/rollout.py"
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.rollout.trace.max_samples_per_step_per_worker: -1}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.trace.max_samples_per_step_per_worker: 0}}
