id: filter-metric-not-verifier
summary: MindSpeed-RL filters groups by a metric that no verifier gives
frameworks: {mindspeed_rl: ">=2.2"}
title: "filter_groups_metric {cfg.rl_config.filter_groups_metric} is not among the verifiers {cfg.rl_config.verifier_function}"
explanation: Groups are filtered by one verifier's scores, so rl_config.filter_groups_metric must name a verifier_function.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is filtering on, by another metric?
      when: algorithm.filters_groups and cfg.rl_config.filter_groups_metric not in cfg.rl_config.verifier_function
log:
  severity: error
  title: filter_groups_metric is not among the verifiers
  signatures:
    - {text: must in verifier_function}
fixes:
  - title: "Filter by {name}"
    safety: changes-training
    choose: {name: cfg.rl_config.verifier_function}
    set: {cfg.rl_config.filter_groups_metric: name}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
examples:
  - {fires: error, framework: mindspeed_rl, base: dapo, remove: [rl_config.filter_groups_metric], changes: {rl_config.filter_groups_metric: base_acc}}
  - {fires: false, framework: mindspeed_rl}
