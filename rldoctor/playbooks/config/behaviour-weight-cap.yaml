id: behaviour-weight-cap
summary: The cap on behaviour weights does not suit its mode
frameworks: {areal: '>=1.0.2,<1.0.4'}
let:
  disabled: cfg.actor.behave_imp_weight_mode == 'disabled'
title: The cap on behaviour weights does not suit its mode
explanation: The cap must be null when behave_imp_weight_mode is disabled, and above 1 otherwise.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the cap out of place?
      when: cfg.actor.behave_imp_weight_cap is not None and (disabled or cfg.actor.behave_imp_weight_cap <= 1)
log:
  severity: error
  signatures:
    - {text: behave_imp_weight_cap must be}
fixes:
  - title: Give the cap a value that the mode takes
    safety: changes-training
    set: {cfg.actor.behave_imp_weight_cap: None if disabled else 5.0}
sources:
  - https://github.com/areal-project/AReaL/blob/v1.0.3/areal/api/cli_args.py
examples:
  - fires: error
    framework: areal
    version: 1.0.3
    set: {actor.behave_imp_weight_mode: disabled}
  - {fires: false, framework: areal, version: 1.0.3}
