id: cispo-settings
summary: CISPO lacks a setting that it needs
frameworks: {areal: '>=2.0'}
let:
  unclipped: (cfg.actor.eps_clip_higher or 0) <= 0
title: CISPO lacks a setting that it needs
explanation: CISPO needs a positive eps_clip_higher and importance sampling by token, and excludes SAPO.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is CISPO on?
      when: cfg.actor.use_cispo_loss
    - ask: Is a requirement unmet?
      when: >-
        any([unclipped, cfg.actor.use_sapo_loss, cfg.actor.importance_sampling_level != 'token']) and cfg.actor.use_cispo_loss
log:
  severity: error
  signatures:
    - {text: CISPO requires a positive eps_clip_higher}
    - {text: CISPO and SAPO are mutually exclusive}
    - {text: CISPO only supports importance_sampling_level}
fixes:
  - title: Give CISPO its settings
    safety: changes-training
    set:
      cfg.actor.eps_clip_higher: 4.0 if unclipped else cfg.actor.eps_clip_higher
      cfg.actor.use_sapo_loss: false
      cfg.actor.importance_sampling_level: "'token'"
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - {fires: error, framework: areal, set: {actor.use_cispo_loss: true}}
  - fires: error
    framework: areal
    set: {actor.use_cispo_loss: true, actor.eps_clip_higher: 4.0, actor.use_sapo_loss: true}
  - fires: false
    framework: areal
    set: {actor.use_cispo_loss: true, actor.eps_clip_higher: 4.0}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: CISPO requires a positive eps_clip_higher
