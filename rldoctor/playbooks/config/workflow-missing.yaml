id: workflow-missing
summary: A taskset names no workflow
frameworks: {trinity: ''}
let:
  in_trainer: fired('log') and crash.passed_through(job, 'sample_strategy/')
  schema_key: >-
    'buffer.trainer_input.auxiliary_buffers.' + (otherwise(cfg.algorithm.sample_strategy_args.sft_dataset_name,
    None) or 'sft_dataset') + '.schema_type'
title: "{'The trainer read its expert data as a taskset' if in_trainer else 'A taskset names no workflow'}"
explanation: >-
  {'A file buffer without schema_type is read as tasks, so a workflow would not help.' if in_trainer else
  'Each task is run by a workflow, named by default_workflow_type or by a column of the dataset in format.workflow_key.
  Trinity finds this out only when it reads the first task.'}
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is there no default for all tasksets?
      when: cfg.mode in ('both', 'explore', 'colocate') and not cfg.buffer.explorer_input.default_workflow_type
    - ask: Does a taskset name none?
      when: >-
        bool(trinity.lacking(job, trinity.lacking(job, trinity.tasksets(job), 'default_workflow_type'), 'format.workflow_key'))
log:
  severity: error
  signatures:
    - {text: '`default_workflow_type` or `workflow_key` is required'}
keys: "[schema_key if in_trainer else 'buffer.explorer_input.default_workflow_type']"
fixes:
  - {title: "Set {schema_key} to sft", safety: manual, when: in_trainer}
  - title: Set buffer.explorer_input.default_workflow_type, for example to math_workflow
    safety: manual
    when: not in_trainer
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.3.0/trinity/buffer/buffer.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/buffer/schema/formatter.py
examples:
  - {fires: error, framework: trinity, remove: [buffer.explorer_input.default_workflow_type]}
  - fires: false
    framework: trinity
    remove: [buffer.explorer_input.default_workflow_type]
    set: {buffer.explorer_input.taskset.default_workflow_type: math_workflow}
  - fires: true
    framework: trinity
    base: none
    log: |
      AssertionError: `default_workflow_type` or `workflow_key` is required
  - fires: error
    framework: trinity
    log: |
      Traceback (most recent call last):
        File "/w/trinity/algorithm/sample_strategy/mix_sample_strategy.py", line 59, in sample
      AssertionError: `default_workflow_type` or `workflow_key` is required
