id: tinker-with-critic
summary: Tinker trains no critic
frameworks: {trinity: '>=0.4'}
title: Tinker trains no critic
explanation: PPO, which is the default algorithm, needs one.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is PPO run on Tinker?
      when: cfg.model.tinker.enable and cfg.algorithm.algorithm_type == 'ppo'
log:
  severity: error
  signatures:
    - {text: Critic model is not supported when using tinker}
fixes:
  - title: Use GRPO
    safety: changes-training
    set:
      cfg.algorithm.algorithm_type: "'grpo'"
      batch.samples_per_prompt: max(batch.samples_per_prompt, 8)
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - fires: error
    framework: trinity
    set: {model.tinker.enable: true, algorithm.algorithm_type: ppo}
  - {fires: false, framework: trinity, set: {model.tinker.enable: true}}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: Critic model is not supported when using tinker!
