id: train-batch-missing
summary: A trainer that runs alone needs buffer.train_batch_size
frameworks: {trinity: '>=0.2.1'}
title: A trainer that runs alone needs buffer.train_batch_size
explanation: Only for an RL algorithm beside an explorer does it default to batch_size x repeat_times.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is it unset in mode train, or for an offline algorithm?
      when: >-
        not cfg.buffer.train_batch_size and (cfg.mode == 'train'
        or (cfg.algorithm.algorithm_type in ('sft', 'dpo') and cfg.mode not in ('both', 'explore')))
log:
  severity: error
  signatures:
    - {text: '`buffer.train_batch_size` is required when'}
keys: "['buffer.train_batch_size', 'mode', 'algorithm.algorithm_type']"
fixes:
  - title: Take {batch.samples} samples, as one rollout gives
    safety: safe
    set: {cfg.buffer.train_batch_size: batch.samples}
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - {fires: error, framework: trinity, set: {mode: train}}
  - {fires: false, framework: trinity, set: {mode: train, buffer.train_batch_size: 64}}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: `buffer.train_batch_size` is required when `mode` is 'train'
  - {fires: error, framework: trinity, set: {mode: bench, algorithm.algorithm_type: dpo}}
