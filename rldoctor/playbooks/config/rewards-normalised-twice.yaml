id: rewards-normalised-twice
summary: Rewards are normalised in both the rollout and the trainer
frameworks: {areal: '>=2.1'}
title: Rewards are normalised in both the rollout and the trainer
explanation: AReaL allows only one of gconfig.reward_normalization and actor.reward_norm.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are both on?
      when: cfg.gconfig.reward_normalization and areal.has_section(job, 'actor.reward_norm')
log:
  severity: error
  signatures:
    - {text: both apply reward normalization}
fixes:
  - title: Normalise in the trainer
    safety: changes-training
    set: {cfg.gconfig.reward_normalization: false}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - {fires: error, framework: areal, set: {gconfig.reward_normalization: true}}
  - {fires: false, framework: areal}
