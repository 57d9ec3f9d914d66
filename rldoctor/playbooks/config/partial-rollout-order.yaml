id: partial-rollout-order
summary: MindSpeed-RL's partial rollout is combined with guarantee_order
frameworks: {mindspeed_rl: ">=2.2"}
title: Partial rollout cannot be used with guarantee_order
explanation: Partial rollout trains on whichever samples finish first, so rl_config.guarantee_order must be off.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are both on?
      when: cfg.rl_config.guarantee_order and cfg.rl_config.partial_rollout_max_split > 1
log:
  severity: error
  signatures:
    - {text: guarantee_order must be false when}
fixes:
  - {title: Turn guarantee_order off, safety: safe, tradeoff: Runs are not repeatable bit for bit., set: {cfg.rl_config.guarantee_order: false}}
  - {title: Turn partial rollout off, safety: changes-training, set: {cfg.rl_config.partial_rollout_max_split: 1}}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {rl_config.guarantee_order: true, rl_config.partial_rollout_max_split: 2}}
  - {fires: false, framework: mindspeed_rl, set: {rl_config.guarantee_order: true}}
