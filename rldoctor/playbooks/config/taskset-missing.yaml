id: taskset-missing
summary: The explorer has no tasks
frameworks: {trinity: ''}
let:
  pathless: trinity.lacking(job, trinity.tasksets(job), 'path')
title: The explorer has no tasks
explanation: Modes both, explore and colocate read tasks from buffer.explorer_input.taskset, which needs a path.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are tasks read?
      when: >-
        cfg.mode in ('both', 'explore', 'colocate') and cfg.algorithm.algorithm_type not in ('sft', 'dpo', 'cpt')
        or (cfg.mode == 'bench' and job.runs('trinity', '>=0.6') and bool(pathless))
    - ask: Is there no taskset, or one without a path?
      when: not trinity.tasksets(job) or bool(pathless)
log:
  severity: error
  signatures:
    - {text: At least one taskset should be provided}
    - {text: 'Train taskset ['}
    - {text: '`buffer.explorer_input.taskset.path` is required'}
keys: >-
  ['buffer.explorer_input.taskset', 'buffer.explorer_input.taskset.path', 'buffer.explorer_input.tasksets']
fixes:
  - title: Set buffer.explorer_input.taskset.path to the dataset's folder, file or hub name
    safety: manual
  - title: Drop the taskset, which a benchmark does not read
    safety: safe
    when: cfg.mode == 'bench'
    changes: trinity.without_item(job, pathless[0])
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - {fires: error, framework: trinity, remove: [buffer.explorer_input.taskset.path]}
  - {fires: error, framework: trinity, remove: [buffer.explorer_input.taskset]}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: At least one taskset should be provided in explorer_input!
  - {fires: false, framework: trinity}
  - {fires: error, framework: trinity, set: {mode: bench}, remove: [buffer.explorer_input.taskset.path]}
  - {fires: false, framework: trinity, set: {mode: bench}, remove: [buffer.explorer_input.taskset]}
