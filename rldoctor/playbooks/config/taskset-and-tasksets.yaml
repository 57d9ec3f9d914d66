id: taskset-and-tasksets
summary: Tasks are given under both taskset and tasksets
frameworks: {trinity: '>=0.3.2'}
title: Tasks are given under both taskset and tasksets
explanation: taskset is the short form for one; Trinity rejects the two together.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are tasks read?
      when: cfg.mode not in ('train', 'serve')
    - ask: Are both set?
      when: bool(cfg.buffer.explorer_input.tasksets) and 'buffer.explorer_input.taskset' in trinity.tasksets(job)
log:
  severity: error
  signatures:
    - {text: Do not support setting `taskset` and `tasksets`}
keys: "['buffer.explorer_input.taskset', 'buffer.explorer_input.tasksets']"
fixes:
  - title: List them all under tasksets
    safety: safe
    when: fired('config')
    changes: trinity.merged_tasksets(job)
  - title: Move the taskset into the tasksets list
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - fires: error
    framework: trinity
    set: {buffer.explorer_input.tasksets: [{path: more}]}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: Do not support setting `taskset` and `tasksets` simultaneously!
  - {fires: false, framework: trinity}
