id: veomni-routing-replay
summary: VeOmni replays routes on padded batches
frameworks: {verl: ">=0.9"}
let:
  run: verl.setup(job)
title: VeOmni's router replay needs use_remove_padding
explanation: verl replays the experts' routes only on packed batches, and rejects the actor's config otherwise.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is replay on with padding kept?
      when: run.engine == 'veomni' and cfg.actor_rollout_ref.actor.veomni.router_replay.mode != 'disabled' and not cfg.actor_rollout_ref.actor.use_remove_padding
log:
  severity: error
  signatures:
    - {text: router_replay requires use_remove_padding=True}
fixes:
  - title: Remove the padding
    safety: safe
    set: {cfg.actor_rollout_ref.model.use_remove_padding: true}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/actor.py"
examples:
  - {fires: error, framework: verl, set: {model_engine: veomni, actor_rollout_ref.actor.veomni.router_replay.mode: R2, actor_rollout_ref.model.use_remove_padding: false}}
  - {fires: false, framework: verl, set: {model_engine: veomni, actor_rollout_ref.actor.veomni.router_replay.mode: R2}}
