id: sapo-with-decoupled-loss
summary: SAPO cannot be combined with the decoupled loss
frameworks: {areal: '>=0.5'}
title: SAPO cannot be combined with the decoupled loss
explanation: SAPO replaces the clipped objective that the decoupled loss builds on.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are both on?
      when: cfg.actor.use_sapo_loss and cfg.actor.use_decoupled_loss
log:
  severity: error
  signatures:
    - {text: SAPO is not compatible with}
fixes:
  - title: Keep SAPO
    safety: changes-training
    set: {cfg.actor.use_decoupled_loss: false}
  - title: Keep the decoupled loss
    safety: changes-training
    set: {cfg.actor.use_sapo_loss: false}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - fires: error
    framework: areal
    set: {actor.use_sapo_loss: true, actor.use_decoupled_loss: true}
  - {fires: false, framework: areal, set: {actor.use_sapo_loss: true}}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: SAPO is not compatible with `use_decoupled_loss=True`.
