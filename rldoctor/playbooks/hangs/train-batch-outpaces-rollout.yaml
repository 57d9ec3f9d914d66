id: train-batch-outpaces-rollout
summary: With fixed synchronisation, the trainer takes another number of samples than a rollout gives
frameworks: {trinity: '>=0.2.1'}
let:
  experts: trinity.expert_samples(job)
  needed: actor.mini_batch - experts
  filters: trinity.filters(job)
  in_step: >-
    trinity.mode(job) == 'both' and (cfg.synchronizer.sync_style.lower(), cfg.synchronizer.sync_method.lower()) == ('fixed', 'nccl')
  one_each: >-
    algorithm.estimator not in ('step_wise_grpo', 'gigpo') and not otherwise(cfg.buffer.trainer_input.experience_buffer.replay_buffer.enable,
    False) and not otherwise(cfg.synchronizer.trainer_sync_interval or cfg.synchronizer.explorer_sync_interval, None)
  starved: needed > batch.samples or (filters and needed == batch.samples)
title: >-
  The trainer takes {needed} samples a step, but the explorer makes {batch.samples}{f', of which {filters[0]} drops some' if filters else ''}
explanation: >-
  Explorer and trainer meet after the same number of steps. If the trainer needs more than the explorer has made,
  both wait until a timeout, and the job seems stuck; if it takes fewer, the rest pile up and go stale. Workflows that
  give several samples per run, or filter them, differ.
priority: 1
config:
  severity: warning
  steps:
    - ask: Is the train batch stated or the rollout filtered, with fixed NCCL sync?
      when: (cfg.buffer.train_batch_size or filters) and in_step
    - ask: Does each run give one sample?
      when: one_each
    - ask: Do the numbers differ?
      when: starved or (needed < batch.samples and not filters)
log:
  severity: error
  signatures:
    - {text: Trainer is not ready for model weight sync}
    - {text: Read incomplete batch}
    - {text: Max read timeout reached}
    - {text: Timeout when waiting for experience}
  steps:
    - ask: Was the trainer waiting for samples that the explorer makes only after the next sync?
      when: otherwise(in_step and one_each and starved, False)
fixes:
  - title: Train on what each rollout gives
    safety: changes-training
    when: not experts and not filters
    remove: [buffer.train_batch_size]
  - title: Explore {needed // batch.samples_per_prompt} tasks a step
    safety: changes-training
    when: experts and not filters and needed % batch.samples_per_prompt == 0
    set: {batch.prompts: needed // batch.samples_per_prompt}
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
  - fires: warning
    framework: trinity
    set: {data_processor.experience_pipeline.operators: [{name: reward_std_filter}]}
    changes: {synchronizer.sync_style: explorer_driven}
  - {fires: error, framework: trinity, set: {buffer.train_batch_size: 512}, log: &late "ERROR Trainer is not ready for model weight sync.\n"}
  - {fires: false, framework: trinity, log: *late}
