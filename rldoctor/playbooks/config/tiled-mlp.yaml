id: tiled-mlp
summary: The tiled MLP is on with FSDP1
frameworks: {verl: ">=0.7,<0.8"}
let:
  run: verl.setup(job)
title: "tiled_mlp needs actor.strategy=fsdp2"
explanation: "The workers stop when they build the model."
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is it on with FSDP1?
      when: "cfg.actor_rollout_ref.model.tiled_mlp.enabled and actor.backend == 'fsdp' and not run.engine_workers"
log:
  severity: error
  signatures:
    - {text: "TiledMLP requires FSDP2"}
fixes:
  - title: "Use FSDP2"
    safety: safe
    set: {cfg.actor_rollout_ref.actor.strategy: "'fsdp2'"}
sources:
  - "https://github.com/verl-project/verl/blob/v0.7.1/verl/workers/fsdp_workers.py"
examples:
  - {fires: error, framework: verl, version: "0.7.1", set: {actor_rollout_ref.model.tiled_mlp.enabled: true}}
  - {fires: false, framework: verl, version: "0.7.1", set: {actor_rollout_ref.model.tiled_mlp.enabled: true, actor_rollout_ref.actor.strategy: fsdp2}}
