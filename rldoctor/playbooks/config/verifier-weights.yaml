id: verifier-weights
summary: MindSpeed-RL's verifiers and their weights differ in number
frameworks: {mindspeed_rl: ""}
let:
  count: len(cfg.rl_config.verifier_function)
  weights: cfg.rl_config.verifier_weight
title: "{count} verifier function(s) have {len(weights)} weight(s)"
explanation: The reward is the weighted sum of rl_config.verifier_function, with one rl_config.verifier_weight for each.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Do the lists differ in length?
      when: count != len(weights)
log:
  severity: error
  title: The verifier functions and their weights differ in number
  signatures:
    - {text: Verifier function and weight length mismatch}
fixes:
  - title: Give each verifier one weight
    safety: changes-training
    set: {cfg.rl_config.verifier_weight: "(list(weights) + [1.0] * count)[:count]"}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
examples:
  - fires: error
    framework: mindspeed_rl
    set: {rl_config.verifier_function: [base_acc, format]}
    changes: {rl_config.verifier_weight: [1.0, 1.0]}
  - {fires: false, framework: mindspeed_rl}
