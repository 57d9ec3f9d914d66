id: optimizer-missing
summary: A role that trains has no optimizer
frameworks: {areal: ''}
each: {role: '[role for role in job.trainers if role.trains]'}
title: The {role} has no optimizer section
explanation: >-
  The optimizer section is null by default, which means no training. The role loads, and fails at its first update.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the section missing?
      when: not areal.has_section(job, role.name + '.optimizer')
keys: "[role.name + '.optimizer']"
fixes:
  - title: Add Adam with a learning rate of 1e-6
    safety: changes-training
    set: {'cfg[role.name + ''.optimizer.lr'']': 1.0e-06}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/engine/fsdp_engine.py
examples:
  - {fires: error, framework: areal, remove: [actor.optimizer]}
  - {fires: false, framework: areal}
