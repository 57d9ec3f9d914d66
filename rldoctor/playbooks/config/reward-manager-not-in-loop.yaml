id: reward-manager-not-in-loop
summary: The batch or prime reward manager is chosen where the reward loop scores one sample at a time
frameworks: {verl: ">=0.6.1"}
let:
  run: verl.setup(job)
  name: cfg.reward_model.reward_manager
title: The reward loop has no batch or prime reward manager
explanation: >-
  With the async rollout, the reward loop scores each sample as it finishes, and has its own registry of managers.
  verl 0.7.0 can turn the loop off with reward_model.use_reward_loop, and 0.7.1 removed the old managers' path.
keys: "['reward_model.reward_manager']"
supersedes: [component-not-registered]
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the manager one of those?
      when: name in ('batch', 'prime')
    - ask: Does the reward loop look it up?
      when: >-
        run.stock_entry and (run.migrates_reward_keys if job.runs('verl', '>=0.7.1')
        else cfg.reward_model.use_reward_loop if job.runs('verl', '>=0.7') else run.serves_rollouts)
log:
  severity: error
  signatures:
    - {text: Unknown reward, pattern: 'manager: (?:batch|prime)'}
  steps:
    - ask: Was it chosen by the old key? The new one has its list of choices.
      when: not otherwise(given('reward.reward_manager.name'), False)
fixes:
  - {title: Turn the reward loop off, safety: safe, when: "job.runs('verl', '>=0.7,<0.7.1')", set: {cfg.reward_model.use_reward_loop: false}}
  - title: Use the naive manager
    safety: changes-training
    set: {cfg.reward_model.reward_manager: "'naive'"}
    steps: ["A batch function must be rewritten to score one sample. Make it async to keep many requests in flight."]
sources: ["https://github.com/verl-project/verl/issues/4318", "https://github.com/verl-project/verl/blob/v0.7.0/verl/experimental/reward_loop/reward_loop.py"]
examples:
  - {fires: error, framework: verl, version: "0.7.0", set: {reward_model.reward_manager: prime}, changes: {reward_model.use_reward_loop: false}}
  - {fires: error, framework: verl, version: "0.8.0", set: {reward_model.reward_manager: batch}}
  - {fires: false, framework: verl, version: "0.6.1", set: {reward_model.reward_manager: prime}}
