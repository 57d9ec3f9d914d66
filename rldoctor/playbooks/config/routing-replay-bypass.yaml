id: routing-replay-bypass
summary: Router replay R2 is on while the pass that records the routes is skipped
frameworks: {verl: "==0.9.1"}
let:
  run: verl.setup(job)
title: "router_replay.mode=R2 does not work with bypass_mode"
explanation: "R2 records the experts' routes while the actor recomputes its old log-probs, and bypass mode skips that pass."
config:
  severity: error
  steps:
    - ask: Is R2 on in bypass mode?
      when: "cfg.algorithm.rollout_correction.bypass_mode and cfg['actor_rollout_ref.actor.' + run.engine + '.router_replay.mode'] == 'R2'"
log:
  severity: error
  signatures:
    - {text: "router_replay.mode='R2' requires"}
fixes:
  - title: "Recompute the old log-probs"
    safety: changes-training
    set: {cfg.algorithm.rollout_correction.bypass_mode: false}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.1/verl/utils/config.py"
examples:
  - {fires: error, framework: verl, version: "0.9.1", base: megatron, set: {actor_rollout_ref.actor.megatron.router_replay.mode: R2, algorithm.rollout_correction.bypass_mode: true}}
  - {fires: false, framework: verl, version: "0.9.1", base: megatron, set: {actor_rollout_ref.actor.megatron.router_replay.mode: R2}}
