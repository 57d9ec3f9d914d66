id: old-weights-need-fsdp2
summary: Async training without bypass mode keeps the old weights in a way that needs FSDP2
frameworks: {verl: ">=0.6.1"}
title: Async training with bypass_mode=False needs strategy=fsdp2 in this release
explanation: >-
  To recompute the old log-probs (decoupled PPO), the trainer copies the weights to the host and back. Before verl
  0.9.0 it can copy only the DTensor shards of FSDP2, and the first FSDP has none.
keys: "['actor_rollout_ref.actor.strategy', 'algorithm.rollout_correction.bypass_mode']"
config:
  severity: error
  steps:
    - ask: Does the fully async trainer recompute old log-probs?
      when: >-
        job.runs('verl', '>=0.7.1,<0.9') and has('async_training.staleness_threshold')
        and not cfg.algorithm.rollout_correction.bypass_mode and verl.setup(job).trainer == 'fully_async'
    - ask: Does it train with the first FSDP?
      when: actor.backend == 'fsdp'
log:
  severity: error
  signatures:
    - {text: No DTensor-type parameters found in the model}
fixes:
  - title: Train with FSDP2
    safety: safe
    set: {cfg.actor_rollout_ref.actor.strategy: "'fsdp2'", cfg.actor_rollout_ref.actor.fsdp_config.strategy: "'fsdp2'"}
  - title: Use the rollout's log-probs as the old ones
    safety: changes-training
    set: {cfg.algorithm.rollout_correction.bypass_mode: true}
  - {title: Use the verl 0.9.0 release or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/6ebd5cd78"]
examples:
  - fires: error
    framework: verl
    version: 0.8.0
    base: verl-async
    set: &first {actor_rollout_ref.actor.strategy: fsdp, algorithm.rollout_correction.bypass_mode: false}
    changes: {actor_rollout_ref.actor.strategy: fsdp2}
  - {fires: false, framework: verl, version: 0.9.0, base: verl-async, set: *first}
  - {fires: false, framework: verl, version: 0.8.0, base: verl-async, set: {actor_rollout_ref.actor.strategy: fsdp}}
  - {fires: error, framework: verl, base: none, log: "AssertionError: No DTensor-type parameters found in the model. FSDP2 sharding may not be enabled.\n"}
