id: reward-keys-unread
summary: Reward settings are written in their old place, which this entry no longer reads
frameworks: {verl: ">=0.7.1"}
let:
  moved: verl.unread_reward_keys(job)
title: "{list(moved)[0]} is ignored{f', and {len(moved) - 1} more reward settings with it' if len(moved) > 1 else ''}"
explanation: >-
  These settings moved under reward. The old keys still parse, but this entry does not copy them over, so the job
  trains on the built-in reward, or fails on a data source that it does not know.
keys: list(moved) + list(moved.values())
config:
  severity: warning
  steps:
    - ask: Is an old reward key set that nothing reads?
      when: moved
fixes:
  - title: Move them under reward
    safety: safe
    changes: verl.renamed(moved)
priority: 3
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/main_ppo.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/experimental/reward_loop/reward_loop.py"
examples:
  - {fires: warning, framework: verl, set: {custom_reward_function.path: reward.py}, changes: {reward.custom_reward_function.path: reward.py}}
  - {fires: false, framework: verl, version: "0.8.0", set: {custom_reward_function.path: reward.py}}
