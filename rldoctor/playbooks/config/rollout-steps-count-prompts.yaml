id: rollout-steps-count-prompts
summary: Fully async training ends after a handful of updates, since total_rollout_steps counts prompts
frameworks: {verl: ">=0.6"}
let:
  per_sync: >-
    cfg.actor_rollout_ref.actor.ppo_mini_batch_size * cfg.async_training.require_batches
    * cfg.async_training.trigger_parameter_sync_step
title: "rollout.total_rollout_steps={cfg.rollout.total_rollout_steps} ends training before the first weight sync, which takes {per_sync} prompts"
explanation: >-
  The key counts prompts, not training steps, and its default is 100. When that many are generated, the job exits early
  with no error, whatever trainer.total_epochs says.
keys: "['rollout.total_rollout_steps']"
priority: 2
config:
  severity: warning
  steps:
    - ask: Are there too few prompts for one sync?
      when: cfg.rollout.total_rollout_steps is not None and cfg.rollout.total_rollout_steps < per_sync
fixes:
  - {title: Let the epochs decide when training ends, safety: changes-training, set: {cfg.rollout.total_rollout_steps: null}}
sources: ["https://github.com/verl-project/verl/blob/main/verl/experimental/fully_async_policy/fully_async_rollouter.py"]
examples:
  - {fires: warning, framework: verl, base: verl-async, set: {rollout.total_rollout_steps: 100}, changes: {rollout.total_rollout_steps: null}}
  - {fires: false, framework: verl, base: verl-async, set: {rollout.total_rollout_steps: 51200}}
  - {fires: false, framework: verl}
