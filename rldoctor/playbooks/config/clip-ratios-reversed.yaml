id: clip-ratios-reversed
summary: MindSpeed-RL's lower clip ratio is above the upper one
frameworks: {mindspeed_rl: ">=2.2"}
let:
  low: cfg.rl_config.clip_ratio_low
  high: cfg.rl_config.clip_ratio_high
title: "clip_ratio_low {low} is above clip_ratio_high {high}"
explanation: Clip-higher widens the upper bound, and the validator refuses the reverse.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is clip-higher on, with the ratios reversed?
      when: cfg.rl_config.clip_higher_enable and low > high
log:
  severity: error
  title: rl_config.clip_ratio_low is above rl_config.clip_ratio_high
  signatures:
    - {text: must less than clip_ratio_high}
fixes:
  - {title: Swap the two, safety: changes-training, set: {cfg.rl_config.clip_ratio_low: high, cfg.rl_config.clip_ratio_high: low}}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {rl_config.clip_higher_enable: true, rl_config.clip_ratio_low: 0.2}}
  - {fires: false, framework: mindspeed_rl, set: {rl_config.clip_higher_enable: true}}
