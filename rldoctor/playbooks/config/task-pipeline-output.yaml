id: task-pipeline-output
summary: The task pipeline has nowhere to write
frameworks: {trinity: '>=0.3'}
title: The task pipeline has nowhere to write
explanation: >-
  Its output defaults to the first taskset, which a trainer that runs alone lacks, and it never overwrites a path
  that exists.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is there a pipeline without an output in mode train?
      when: >-
        cfg.mode == 'train' and given('data_processor.task_pipeline') and cfg.data_processor.task_pipeline is
        not None and not given('data_processor.task_pipeline.output') and cfg.algorithm.algorithm_type not in
        ('sft', 'dpo')
log:
  severity: error
  signatures:
    - {text: task_pipeline.output` is}
    - text: Task pipeline output path
      pattern: already exists
fixes:
  - title: >-
      Point data_processor.task_pipeline.output at a new path; to reuse what it wrote before, remove the pipeline
    safety: manual
  - {title: Train without the pipeline, safety: changes-training, when: "fired('config')", remove: [data_processor.task_pipeline]}
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - fires: error
    framework: trinity
    set: {mode: train, data_processor.task_pipeline.num_process: 2}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: Task pipeline output path /data/tasks already exists.
  - {fires: false, framework: trinity}
