id: mooncake-marker-in-weights
summary: Before verl 0.9, the Mooncake checkpoint engine can write its completion marker into the weights
frameworks: {verl: ">=0.7.1,<0.9"}
title: The mooncake weight sync can corrupt the weights that it passes from one rollout rank to the next
explanation: >-
  Its completion marker overwrites the first four bytes of the data buffer. The engine then generates garbage, such as
  "!!!!" up to the length limit.
keys: "['actor_rollout_ref.rollout.checkpoint_engine.backend']"
priority: 5
config:
  severity: warning
  steps:
    - ask: Does Mooncake carry the weights?
      when: cfg.actor_rollout_ref.rollout.checkpoint_engine.backend == 'mooncake'
fixes:
  - title: Sync over NCCL
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.checkpoint_engine.backend: "'nccl'"}
  - {title: Use verl 0.9 or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/7b19203c5"]
examples:
  - {fires: warning, framework: verl, version: 0.8.0, base: verl-async, set: &mooncake {actor_rollout_ref.rollout.checkpoint_engine.backend: mooncake}}
  - {fires: false, framework: verl, version: 0.9.0, base: verl-async, set: *mooncake}
