id: engine-weights-stale
summary: With free_cache_engine off, the asynchronous rollout of verl 0.5 and 0.6 never gets the actor's weights
frameworks: {verl: ">=0.5,<0.7"}
title: With free_cache_engine=False, the rollout servers never get the actor's weights
explanation: >-
  In async mode this release syncs weights only as it wakes the engines, and wakes them only if free_cache_engine is on.
  They keep what they loaded: random weights, which write garbled text, or the first policy, so that nothing improves.
keys: "['actor_rollout_ref.rollout.free_cache_engine']"
priority: 6
config:
  severity: warning
  steps:
    - ask: Do servers generate without ever sleeping?
      when: not cfg.actor_rollout_ref.rollout.free_cache_engine and cfg.actor_rollout_ref.rollout.mode == 'async'
    - ask: Do they share the actor's GPUs, with no sync of their own?
      when: verl.setup(job).rollout_pool is None
fixes:
  - title: Let the engines sleep and wake
    safety: changes-training
    set: {cfg.actor_rollout_ref.rollout.free_cache_engine: true}
  - {title: "Use verl 0.7 or later, which syncs either way", safety: manual}
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/experimental/agent_loop/agent_loop.py", "https://github.com/verl-project/verl/blob/v0.7.0/verl/experimental/agent_loop/agent_loop.py"]
examples:
  - {fires: warning, framework: verl, version: 0.6.1, set: {actor_rollout_ref.rollout.mode: async, data.return_raw_chat: true, actor_rollout_ref.rollout.free_cache_engine: false}}
  - {fires: false, framework: verl, version: 0.6.1, set: {actor_rollout_ref.rollout.free_cache_engine: false}}
  - {fires: false, framework: verl, version: 0.7.0, set: {actor_rollout_ref.rollout.free_cache_engine: false}}
