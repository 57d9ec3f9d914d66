id: routing-replay-twice
summary: Routes are recorded by both the actor and the rollout
frameworks: {verl: ">=0.7.1"}
let:
  run: verl.setup(job)
title: "router_replay.mode=R2 does not work with enable_rollout_routing_replay"
explanation: "R2 replays the routes of the actor's own log-prob pass, and R3 those of the rollout. The trainer stops at the first step when it gets both."
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are both on?
      when: "cfg.actor_rollout_ref.rollout.enable_rollout_routing_replay and run.trainer == 'v0' and cfg['actor_rollout_ref.actor.' + run.engine + '.router_replay.mode'] == 'R2'"
log:
  severity: error
  signatures:
    - {text: "Detected conflicting router replay configuration"}
fixes:
  - title: "Replay only the actor's routes"
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.enable_rollout_routing_replay: false}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py"
examples:
  - {fires: error, framework: verl, base: megatron, version: "0.8.0", set: {actor_rollout_ref.actor.megatron.router_replay.mode: R2, actor_rollout_ref.rollout.enable_rollout_routing_replay: true}}
  - {fires: false, framework: verl, base: megatron, version: "0.8.0", set: {actor_rollout_ref.actor.megatron.router_replay.mode: R3, actor_rollout_ref.rollout.enable_rollout_routing_replay: true}}
