id: async-manager-config
summary: Between verl 0.4.0 and 0.4.1, the async rollout was handed the wrong part of the config
frameworks: {verl: ""}
title: The async rollout looks for actor_rollout_ref inside actor_rollout_ref, which is a bug in the code
explanation: >-
  No key is missing from the script. For some days in June 2025 the trainer gave the async server manager one section,
  and the manager expected the whole config. A recipe's or fork's trainer that was copied from 0.4.0 does the same.
keys: "['actor_rollout_ref.rollout.mode']"
supersedes: [required-key]
log:
  severity: error
  signatures:
    - {text: "full_key: actor_rollout_ref.actor_rollout_ref"}
  steps:
    - ask: Did the async rollout ask for it?
      when: crash.passed_through(job, 'async_server', 'agent_loop')
fixes:
  - title: Upgrade to verl 0.4.1 or later
    safety: manual
    steps: ["In a trainer of your own, pass the whole config to the rollout manager, not config.actor_rollout_ref."]
  - title: Use the synchronous rollout
    safety: safe
    when: job.runs('verl', '<0.7') and not otherwise(cfg.actor_rollout_ref.rollout.multi_turn.enable, False)
    set: {cfg.actor_rollout_ref.rollout.mode: "'sync'"}
sources: ["https://github.com/verl-project/verl/commit/581735a5d"]
examples:
  - fires: error
    framework: verl
    version: 0.4.0
    set: {actor_rollout_ref.rollout.mode: async}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/rollout/async_server.py", line 40, in __init__
      omegaconf.errors.ConfigAttributeError: Key 'actor_rollout_ref' is not in struct
          full_key: actor_rollout_ref.actor_rollout_ref
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/rollout/async_server.py", line 40, in __init__
      omegaconf.errors.ConfigAttributeError: Key 'agent' is not in struct
          full_key: actor_rollout_ref.rollout.agent
