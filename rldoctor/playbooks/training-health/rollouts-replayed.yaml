id: rollouts-replayed
summary: skip_rollout trains every step on the first batch that was ever generated
frameworks: {verl: ">=0.6,<0.7"}
title: With skip_rollout, every step trains on the same dumped responses
explanation: >-
  It is a debugging aid. The first batch is saved under skip_dump_dir and loaded in place of each later rollout, also in
  later runs, so the responses belong to other prompts and the reward stays flat.
config:
  severity: warning
  steps:
    - ask: Is the synchronous rollout skipped?
      when: cfg.actor_rollout_ref.rollout.skip_rollout and not verl.setup(job).serves_rollouts
fixes:
  - {title: Generate in every step, safety: changes-training, set: {cfg.actor_rollout_ref.rollout.skip_rollout: false}}
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/rollout_skip.py"]
examples:
  - {fires: warning, framework: verl, version: "0.6.1", set: {actor_rollout_ref.rollout.skip_rollout: true}}
  - {fires: false, framework: verl, version: "0.6.1"}
