id: offline-algorithm-mode
summary: An offline algorithm is set up like an RL job
frameworks: {trinity: ''}
title: An offline algorithm is set up like an RL job
explanation: >-
  SFT and DPO train on a stored dataset: they need mode train and the path of that dataset in the experience buffer.
config:
  severity: error
  stops_at: start-up
  title: >-
    {cfg.algorithm.algorithm_type} trains offline, but {'has no dataset' if cfg.mode == 'train' else 'mode is
    ' + cfg.mode}
  steps:
    - ask: Is the algorithm offline?
      when: >-
        cfg.algorithm.algorithm_type == 'dpo' or (cfg.algorithm.algorithm_type in ('sft', 'cpt') and job.runs('trinity',
        '>=0.4.1'))
    - ask: Does it explore, or lack its data?
      when: >-
        cfg.mode in ('both', 'explore') or (cfg.mode == 'train' and not cfg.buffer.trainer_input.experience_buffer.path)
log:
  severity: error
  signatures:
    - text: does not support `
      pattern: (?:DPO|SFT) does not support
    - {text: experience_buffer.path` is required when}
keys: "['mode', 'algorithm.algorithm_type', 'buffer.trainer_input.experience_buffer.path']"
fixes:
  - title: >-
      To train offline, set mode to train, and set buffer.train_batch_size and buffer.trainer_input.experience_buffer.path
    safety: manual
  - title: To train on the taskset, use GRPO
    safety: changes-training
    set: {cfg.algorithm.algorithm_type: "'grpo'", cfg.mode: "'both'"}
  - title: To train on the taskset, use GRPO with the batch that a rollout gives
    safety: changes-training
    when: given('buffer.train_batch_size')
    set: {cfg.algorithm.algorithm_type: "'grpo'", cfg.mode: "'both'"}
    remove: [buffer.train_batch_size]
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/algorithm/algorithm.py
examples:
  - {fires: error, framework: trinity, set: {algorithm.algorithm_type: dpo}}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: DPO does not support `both` mode
  - {fires: false, framework: trinity}
  - {fires: error, framework: trinity, set: {algorithm.algorithm_type: dpo, mode: train, buffer.train_batch_size: 18}}
