id: empty-pool
summary: A pool of GPUs that the job needs has no nodes or no GPUs
frameworks: {verl: ""}
let:
  size: verl.empty_pool(job)
title: "{size} is {cfg[size]}, and the job needs that pool"
explanation: A separate rollout, a reward model with its own pool and distillation teachers each run on further GPUs, by default on none.
keys: "[size]"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is a needed pool empty?
      when: size and cfg[size] <= 0
log:
  severity: error
  title: A pool of GPUs that the job needs is empty
  signatures:
    - {text: nnodes must be greater than 0}
    - {text: n_gpus_per_node must be greater than 0}
    - {text: must be > 0 in separate async training}
fixes:
  - title: Give it one node
    safety: changes-training
    tradeoff: The cluster must have these GPUs as well.
    set: {"cfg[size]": "1 if size.endswith('nnodes') else cluster.gpus_per_node or 8"}
  - title: Give the pool GPUs
    safety: manual
    when: not fired('config')
    steps: ["Set nnodes and n_gpus_per_node of the section that the message names to 1 or more."]
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/v1/trainer_base.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/v1/trainer_separate_async.py"
examples:
  - {fires: error, framework: verl, set: {trainer.v1.trainer_mode: separate_async}, changes: {actor_rollout_ref.rollout.nnodes: 1}}
  - {fires: error, framework: verl, set: {reward.reward_model.enable: true, reward.reward_model.enable_resource_pool: true}}
  - {fires: false, framework: verl, base: async}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: config.reward.reward_model.nnodes must be greater than 0
