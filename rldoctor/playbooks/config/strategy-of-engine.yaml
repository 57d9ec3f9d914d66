id: strategy-of-engine
summary: actor.strategy names FSDP in the config of another engine
frameworks: {verl: ">=0.6"}
let:
  run: verl.setup(job)
title: "actor.strategy is {cfg.actor_rollout_ref.actor.strategy} in the {run.engine} config"
explanation: The config that the command selects decides the engine, and it has none of the keys that FSDP's workers read.
config:
  severity: "'warning' if run.engine_workers else 'error'"
  stops_at: start-up
  steps:
    - ask: Does the strategy contradict the config?
      when: run.engine != 'fsdp' and str(cfg.actor_rollout_ref.actor.strategy).startswith('fsdp')
fixes:
  - title: "Leave the strategy to the {run.engine} config"
    safety: safe
    remove: [actor_rollout_ref.actor.strategy]
sources:
  - "https://github.com/verl-project/verl/blob/v0.6.1/verl/trainer/main_ppo.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/actor.py"
examples:
  - {fires: error, framework: verl, base: megatron, version: "0.6.1", set: {actor_rollout_ref.actor.strategy: fsdp2}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.strategy: fsdp2}}
