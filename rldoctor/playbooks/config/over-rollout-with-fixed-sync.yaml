id: over-rollout-with-fixed-sync
summary: Over-rollout cannot be used with fixed synchronisation
frameworks: {trinity: '>=0.3.3'}
title: Over-rollout cannot be used with fixed synchronisation
explanation: >-
  It drops the slowest tasks of a step, so the explorer makes fewer samples than a fixed schedule waits for.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are both on?
      when: >-
        (cfg.explorer.over_rollout.ratio > 0 or otherwise(cfg.explorer.over_rollout.return_partial_tasks, False))
        and cfg.synchronizer.sync_style.lower() == 'fixed'
log:
  severity: error
  signatures:
    - {text: is not compatible with fixed sync_style}
fixes:
  - title: Let the explorer drive synchronisation
    safety: changes-training
    set:
      cfg.synchronizer.sync_style: "'explorer_driven' if job.runs('trinity', '>=0.5') else 'dynamic_by_explorer'"
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - {fires: error, framework: trinity, set: {explorer.over_rollout.ratio: 0.1}}
  - fires: false
    framework: trinity
    set: {explorer.over_rollout.ratio: 0.1, synchronizer.sync_style: explorer_driven}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: over_rollout is not compatible with fixed sync_style
