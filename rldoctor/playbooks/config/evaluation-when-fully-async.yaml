id: evaluation-when-fully-async
summary: A fully asynchronous job cannot evaluate
frameworks: {trinity: '>=0.6'}
title: A fully asynchronous job cannot evaluate
explanation: Evaluation runs when the explorer pauses for new weights, which it then never does.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are both asked for?
      when: >-
        cfg.synchronizer.sync_style.lower() == 'fully_async' and cfg.mode not in ('train', 'serve') and bool(cfg.buffer.explorer_input.eval_tasksets)
log:
  severity: error
  signatures:
    - {text: Eval tasksets are not supported in fully asynchronous}
fixes:
  - title: Drop the evaluation sets
    safety: safe
    remove: [buffer.explorer_input.eval_tasksets]
    tradeoff: Evaluate the checkpoints in a separate job of mode bench.
  - title: Let the trainer drive synchronisation
    safety: changes-training
    set: {cfg.synchronizer.sync_style: "'trainer_driven'"}
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - fires: error
    framework: trinity
    set: {synchronizer.sync_style: fully_async, buffer.explorer_input.eval_tasksets: [{path: dev}]}
  - {fires: false, framework: trinity, set: {synchronizer.sync_style: fully_async}}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: Eval tasksets are not supported in fully asynchronous synchronization style.
