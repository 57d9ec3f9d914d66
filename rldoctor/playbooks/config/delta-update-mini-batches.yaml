id: delta-update-mini-batches
summary: Delta weight updates allow one optimizer step per batch
frameworks: {areal: '>=2.1'}
title: Delta weight updates allow one optimizer step per batch
explanation: The delta is rebuilt by undoing exactly one AdamW step.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are there more?
      when: >-
        cfg.actor.enable_delta_weight_update and cfg.actor.ppo_n_minibatches != 1 and cfg.actor.prox_logp_method
        != 'reuse_train_logp'
log:
  severity: error
  signatures:
    - {text: enable_delta_weight_update=true currently requires}
fixes:
  - title: Send whole weights
    safety: safe
    set: {cfg.actor.enable_delta_weight_update: false}
  - title: Take one step per batch
    safety: changes-training
    set: {cfg.actor.ppo_n_minibatches: 1}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - fires: error
    framework: areal
    set: {actor.enable_delta_weight_update: true, actor.ppo_n_minibatches: 2}
  - {fires: false, framework: areal}
