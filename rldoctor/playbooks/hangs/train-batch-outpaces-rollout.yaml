id: train-batch-outpaces-rollout
summary: With fixed synchronisation, the trainer takes another number of samples than a rollout gives
frameworks: {trinity: '>=0.2.1'}
let:
  mixed: cfg.algorithm.algorithm_type in ('mix', 'mix_chord') or cfg.algorithm.sample_strategy == 'mix'
  needed: >-
    cfg.buffer.train_batch_size - (ceil(cfg.buffer.train_batch_size * otherwise(cfg.algorithm.sample_strategy_args.expert_data_ratio
    or 0.5, 0.5)) if mixed else 0)
title: The trainer takes {needed} samples a step, but the explorer makes {batch.samples}
explanation: >-
  Explorer and trainer meet after the same number of steps. If the trainer needs more than the explorer has made,
  both wait until a timeout; if it takes fewer, the rest pile up and go stale. Workflows that give several samples
  per run, or filter them, differ.
config:
  severity: warning
  steps:
    - ask: Is the train batch stated, with fixed NCCL sync?
      when: >-
        bool(cfg.buffer.train_batch_size) and trinity.mode(job) == 'both' and (cfg.synchronizer.sync_style.lower(),
        cfg.synchronizer.sync_method.lower()) == ('fixed', 'nccl')
    - ask: Does each run give one sample?
      when: >-
        algorithm.estimator not in ('step_wise_grpo', 'gigpo') and not otherwise(cfg.buffer.trainer_input.experience_buffer.replay_buffer.enable,
        False) and not otherwise(cfg.synchronizer.trainer_sync_interval or cfg.synchronizer.explorer_sync_interval,
        None)
    - ask: Do the numbers differ?
      when: needed != batch.samples
fixes:
  - title: Train on what each rollout gives
    safety: changes-training
    when: not mixed
    remove: [buffer.train_batch_size]
  - title: Let the explorer drive synchronisation
    safety: changes-training
    set:
      cfg.synchronizer.sync_style: "'explorer_driven' if job.runs('trinity', '>=0.5') else 'dynamic_by_explorer'"
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/trainer/trainer.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/explorer/explorer.py
examples:
  - {fires: true, framework: trinity, set: {buffer.train_batch_size: 512}}
  - {fires: false, framework: trinity, set: {buffer.train_batch_size: 384}}
