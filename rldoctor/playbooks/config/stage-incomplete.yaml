id: stage-incomplete
summary: An offline stage lacks a setting
frameworks: {trinity: '>=0.3.1'}
let:
  missing: trinity.incomplete_stages(job)
title: An offline stage lacks {missing}
explanation: A stage replaces whole sections, so its buffer section inherits nothing from the top level.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does a stage lack its batch or dataset?
      when: bool(missing)
keys: "['stages']"
fixes:
  - title: Set {missing}
    safety: manual
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config.py
examples:
  - fires: error
    framework: trinity
    set:
      stages:
        - stage_name: sft
          mode: train
          algorithm:
            algorithm_type: sft
          buffer:
            total_steps: 10
        - stage_name: rl
  - {fires: false, framework: trinity, set: {stages: [{stage_name: rl}]}}
