id: adaptive-kl-horizon
summary: The adaptive KL controller has no positive horizon
frameworks: {easyr1: "", mindspeed_rl: ""}
let:
  kind: "'algorithm.kl_type' if job.runs('easyr1') else 'rl_config.kl_ctrl_type'"
  horizon: "'algorithm.kl_horizon' if job.runs('easyr1') else 'rl_config.kl_horizon'"
title: "Adaptive KL control needs a positive horizon, and {horizon} is {cfg[horizon]}"
explanation: The controller divides by its horizon, so the trainer stops at start-up.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the controller adaptive, with a horizon of zero or less?
      when: cfg[kind] == 'adaptive' and cfg[horizon] <= 0 and (ref.present or job.runs('mindspeed_rl'))
log:
  severity: error
  title: "Adaptive KL control needs a positive {horizon}"
  signatures:
    - {text: horizon must be larger than 0}
fixes:
  - {title: Use a horizon of 10000 samples, safety: changes-training, set: {"cfg[horizon]": 10000}}
  - {title: Keep the KL coefficient fixed, safety: changes-training, set: {"cfg[kind]": "'fixed'"}}
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/trainer/core_algos.py
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/trainer/base.py
examples:
  - {fires: error, framework: easyr1, set: {algorithm.kl_type: adaptive, algorithm.kl_horizon: 0}}
  - {fires: error, framework: mindspeed_rl, set: {rl_config.kl_ctrl_type: adaptive, rl_config.kl_horizon: 0}}
  - {fires: false, framework: easyr1, set: {algorithm.kl_horizon: 0}}
