id: mix-without-expert-data
summary: A MIX algorithm has no expert data to mix in
frameworks: {trinity: '>=0.3.1'}
let:
  buffer: >-
    'buffer.trainer_input.auxiliary_buffers.' + (otherwise(cfg.algorithm.sample_strategy_args.sft_dataset_name,
    None) or 'sft_dataset')
title: A MIX algorithm has no expert data to mix in
explanation: Part of each batch comes from an auxiliary buffer, named by sample_strategy_args.sft_dataset_name.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does it mix?
      when: >-
        (cfg.algorithm.sample_strategy or cfg.algorithm.algorithm_type) in ('mix', 'mix_chord') and actor.present
    - ask: Is the buffer missing?
      when: not given(buffer)
log:
  severity: error
  signatures:
    - {text: is not found in `buffer_config.trainer_input.auxiliary_buffers`}
    - {text: is required in MIX algorithm}
keys: "['algorithm.algorithm_type', buffer]"
fixes:
  - title: >-
      Add the expert dataset under buffer.trainer_input.auxiliary_buffers, by the name that sft_dataset_name gives
      (sft_dataset by default)
    safety: manual
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/algorithm/sample_strategy/mix_sample_strategy.py
examples:
  - {fires: error, framework: trinity, set: {algorithm.algorithm_type: mix}}
  - fires: false
    framework: trinity
    set: {algorithm.algorithm_type: mix, buffer.trainer_input.auxiliary_buffers.sft_dataset.path: expert}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: `sft_dataset` is not found in `buffer_config.trainer_input.auxiliary_buffers`
