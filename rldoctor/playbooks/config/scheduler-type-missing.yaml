id: scheduler-type-missing
summary: The script is run directly, but names no scheduler
frameworks: {areal: '>=0.5.2'}
title: The script is run directly, but names no scheduler
explanation: >-
  Without a launcher the trainer starts its own workers, and scheduler.type says where. The shipped examples leave
  it null for the command line to set.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the command known, and without a launcher?
      when: job.case.launch is not None and not areal.is_spmd(job)
    - ask: Is the scheduler unset?
      when: cfg.scheduler.type is None
log:
  severity: error
  signatures:
    - {text: 'Unknown scheduler type: None'}
fixes:
  - title: Use the local scheduler
    safety: safe
    when: otherwise(cluster.gpus <= cfg.cluster.n_gpus_per_node, True)
    set: {cfg.scheduler.type: "'local'"}
  - title: Use the Ray scheduler
    safety: safe
    set: {cfg.scheduler.type: "'ray'"}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/trainer/rl_trainer.py
examples:
  - fires: true
    framework: areal
    base: none
    log: |
      NotImplementedError: Unknown scheduler type: None
  - {fires: false, framework: areal}
