id: reward-pool
summary: A reward model shares GPUs that never pause for it
frameworks: {verl: ">=0.8"}
let:
  run: verl.setup(job)
title: "This trainer needs the reward model on GPUs of its own"
explanation: "A colocated reward model runs while the rollout sleeps. Async rollouts never sleep, and group filtering needs rewards while they run."
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the reward model colocated in such a job?
      when: "reward.present and not run.has_reward_pool and (run.trainer == 'fully_async' or run.v1_mode == 'separate_async' or (run.v1_mode and algorithm.filters_groups))"
log:
  severity: error
  signatures:
    - {text: "Colocate reward model (reward.reward_model.enable_resource_pool=False) is not"}
    - {text: "in fully async mode requires standalone mode"}
    - {text: "filter_groups requires the reward metric at sampling time"}
fixes:
  - title: "Give it one node"
    safety: changes-training
    tradeoff: The cluster must have these GPUs as well.
    set: {cfg.reward.reward_model.enable_resource_pool: true, cfg.reward.reward_model.nnodes: cfg.reward.reward_model.nnodes or 1}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/v1/trainer_separate_async.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/v1/trainer_base.py"
examples:
  - {fires: error, framework: verl, base: async, set: {reward.reward_model.enable: true}}
  - {fires: false, framework: verl, set: {reward.reward_model.enable: true}}
