id: disaggregation
summary: Prefill and decode are split in a way that verl rejects
frameworks: {verl: ">=0.8"}
let:
  run: verl.setup(job)
title: "verl rejects these disaggregation settings"
explanation: "It needs SGLang (from 0.9 also vLLM), at least one replica each for prefill and decode, and a valid bootstrap port."
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is one of these not met?
      when: "cfg.actor_rollout_ref.rollout.disaggregation.enabled and (rollout.backend not in ('sglang', 'vllm' if run.at('>=0.9') else '') or cfg.actor_rollout_ref.rollout.disaggregation.prefill_replicas < 1 or cfg.actor_rollout_ref.rollout.disaggregation.decode_replicas < 1 or cfg.actor_rollout_ref.rollout.disaggregation.bootstrap_port == 0 or not 0 <= (cfg.actor_rollout_ref.rollout.disaggregation.bootstrap_port or 0) < 65536)"
log:
  severity: error
  signatures:
    - {text: "rollout.disaggregation.enabled=True"}
    - {text: "disaggregation requires >=1 prefill"}
    - {text: "bootstrap_port out of range"}
fixes:
  - title: "Use at least one replica of each, and a free port"
    safety: safe
    set:
      cfg.actor_rollout_ref.rollout.disaggregation.prefill_replicas: max(cfg.actor_rollout_ref.rollout.disaggregation.prefill_replicas, 1)
      cfg.actor_rollout_ref.rollout.disaggregation.decode_replicas: max(cfg.actor_rollout_ref.rollout.disaggregation.decode_replicas, 1)
      cfg.actor_rollout_ref.rollout.disaggregation.bootstrap_port: null
  - title: "Prefill and decode in one engine"
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.disaggregation.enabled: false}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/disaggregation.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/rollout.py"
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.rollout.disaggregation.enabled: true, actor_rollout_ref.rollout.disaggregation.decode_replicas: 0}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.disaggregation.enabled: true}}
