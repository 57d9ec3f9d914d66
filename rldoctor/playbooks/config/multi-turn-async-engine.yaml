id: multi-turn-async-engine
summary: MindSpeed-RL's multi-turn rollout lacks the async engine
frameworks: {mindspeed_rl: ">=2.4"}
title: multi_turn_enable needs async_engine
explanation: Turns are generated request by request, which only rl_config.async_engine can do.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is multi-turn on without it?
      when: cfg.rl_config.multi_turn_enable and not cfg.rl_config.async_engine
log:
  severity: error
  signatures:
    - {text: async_engine must be True when}
fixes:
  - {title: Turn the async engine on, safety: safe, set: {cfg.rl_config.async_engine: true}}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {rl_config.multi_turn_enable: true}}
  - {fires: false, framework: mindspeed_rl, set: {rl_config.multi_turn_enable: true, rl_config.async_engine: true}}
