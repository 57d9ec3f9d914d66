id: rollout-sync-mode
summary: The synchronous rollout mode was removed
frameworks: {verl: ">=0.7"}
title: rollout.mode=sync was removed in verl 0.7
explanation: Rollouts now always go through the async servers. Training stays on-policy, as the trainer still waits for the whole batch.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the mode sync?
      when: cfg.actor_rollout_ref.rollout.mode == 'sync'
log:
  severity: error
  signatures:
    - {text: "Rollout mode 'sync' has been removed"}
    - {text: "with mode sync not found"}
fixes:
  - title: Use the async mode
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.mode: "'async'"}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/rollout.py"
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.rollout.mode: sync}, changes: {actor_rollout_ref.rollout.mode: async}}
  - {fires: false, framework: verl, version: "0.6.1", set: {actor_rollout_ref.rollout.mode: sync}}
