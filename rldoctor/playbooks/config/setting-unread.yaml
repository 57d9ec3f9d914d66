id: setting-unread
summary: A setting is accepted, and this job never reads it
frameworks: {verl: "", easyr1: ">=0.3"}
each: {problem: unread.settings(job)}
title: "{problem.title}"
explanation: "{problem.detail}"
keys: problem.keys
priority: -3
config:
  severity: warning
  steps:
    - ask: Does the job's code path pass the setting by?
      when: problem is not None
fixes:
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.guesses}, changes: remedy.changes}
  - title: "{remedy.title}"
    safety: changes-training
    tradeoff: The job runs as it does now.
    choose: {remedy: problem.last_resort}
    changes: remedy.changes
sources:
  - "https://github.com/verl-project/verl/issues/5354"
  - "https://github.com/verl-project/verl/blob/v0.7.0/verl/experimental/agent_loop/agent_loop.py"
examples:
  - {fires: warning, framework: easyr1, set: {trainer.val_only: true, trainer.val_before_train: false}}
  - {fires: warning, framework: verl, set: {reward.custom_reward_function.name: score}}
  - {fires: warning, framework: verl, set: {trainer.val_only: true, trainer.val_before_train: false}, changes: {trainer.val_before_train: true}}
  - {fires: warning, framework: verl, version: "0.5.0", set: {actor_rollout_ref.rollout.val_kwargs.temperature: 0.6}}
  - {fires: warning, framework: verl, version: "0.7.0", set: {actor_rollout_ref.rollout.top_k: 20}}
  - {fires: warning, framework: verl, version: "0.8.0", set: {actor_rollout_ref.rollout.ignore_eos: true}}
  - {fires: false, framework: verl, version: "0.7.1", set: {actor_rollout_ref.rollout.top_k: 20}}
  - {fires: false, framework: verl, set: {trainer.val_only: true, actor_rollout_ref.rollout.val_kwargs.temperature: 0.6}}
