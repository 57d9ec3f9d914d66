id: teacher-engine-missing
summary: The teacher lacks the section that its engine type names
frameworks: {areal: '>=2.0'}
let:
  other: "'train' if cfg.teacher.engine_type == 'rollout' else 'rollout'"
title: The teacher lacks the section that its engine type names
explanation: >-
  teacher.engine_type chooses between teacher.rollout and teacher.train, and that section must be filled in.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is there a teacher?
      when: areal.has_section(job, 'teacher')
    - ask: Is its section missing?
      when: not areal.has_section(job, 'teacher.' + cfg.teacher.engine_type)
log:
  severity: error
  signatures:
    - {text: must be provided when teacher.engine_type}
keys: "['teacher', 'teacher.engine_type', 'teacher.rollout', 'teacher.train']"
fixes:
  - title: Use the section that is there
    safety: safe
    when: areal.has_section(job, 'teacher.' + other)
    set: {cfg.teacher.engine_type: other}
  - title: Fill in teacher.rollout, with its own backend
    safety: manual
  - title: Train without a teacher
    safety: changes-training
    remove: [teacher]
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - {fires: error, framework: areal, set: {teacher.path: Qwen/Qwen2.5-32B-Instruct}}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: teacher.rollout must be provided when teacher.engine_type='rollout'.
  - {fires: false, framework: areal}
