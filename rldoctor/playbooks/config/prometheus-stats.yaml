id: prometheus-stats
summary: Prometheus is on while the engine's statistics are off
frameworks: {verl: ">=0.6.1"}
let:
  run: verl.setup(job)
title: "rollout.prometheus.enable needs disable_log_stats=False"
explanation: "The engine exports no metrics with its statistics off, which is the default, so verl stops once the servers are up."
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are the statistics off?
      when: "cfg.actor_rollout_ref.rollout.prometheus.enable and cfg.actor_rollout_ref.rollout.disable_log_stats and run.serves_rollouts and (run.at('<0.9') or run.trainer == 'fully_async')"
log:
  severity: error
  signatures:
    - {text: "PROMETHEUS needs disable_log_stats==False"}
fixes:
  - title: "Turn the statistics on"
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.disable_log_stats: false}
sources:
  - "https://github.com/verl-project/verl/blob/v0.8.0/verl/workers/rollout/llm_server.py"
examples:
  - {fires: error, framework: verl, version: "0.8.0", set: {actor_rollout_ref.rollout.prometheus.enable: true}}
  - {fires: false, framework: verl, version: "0.8.0", set: {actor_rollout_ref.rollout.prometheus.enable: true, actor_rollout_ref.rollout.disable_log_stats: false}}
