id: estimator-needs-critic
summary: MindSpeed-RL's gae estimator is used in a job without a critic
frameworks: {mindspeed_rl: ""}
title: "adv_estimator gae needs a critic, and {mindspeed.algorithm(job).upper()} has none"
explanation: The advantage stage asks the dock for values that no worker produces. Only cli/train_ppo.py starts a critic.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the estimator gae, without a critic?
      when: algorithm.estimator == 'gae' and mindspeed.algorithm(job) in ['grpo', 'dapo']
fixes:
  - {title: Compare the samples of each prompt, safety: changes-training, set: {algorithm.estimator: "'group_norm'"}}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/trainer/utils/compute_utils.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {rl_config.adv_estimator: gae}}
  - {fires: false, framework: mindspeed_rl}
