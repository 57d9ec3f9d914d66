id: efficient-load-from-scratch
summary: A model cannot both load weights sparingly and start without any
frameworks: {areal: '>=0.5.3'}
each: {section: areal.engine_sections(job)}
title: A model cannot both load weights sparingly and start without any
explanation: fsdp.memory_efficient_load reads pretrained weights on the host, and init_from_scratch reads none.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are both on?
      when: cfg[section + '.fsdp.memory_efficient_load'] and cfg[section + '.init_from_scratch']
log:
  severity: error
  signatures:
    - {text: memory_efficient_load cannot be used with init_from_scratch}
fixes:
  - title: Start from scratch, without the efficient load
    safety: safe
    when: fired('config')
    set: {'cfg[section + ''.fsdp.memory_efficient_load'']': false}
  - title: Load the pretrained weights
    safety: changes-training
    when: fired('config')
    set: {'cfg[section + ''.init_from_scratch'']': false}
  - title: Turn off one of fsdp.memory_efficient_load and init_from_scratch
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - fires: error
    framework: areal
    set: {actor.fsdp.memory_efficient_load: true, actor.init_from_scratch: true}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: memory_efficient_load cannot be used with init_from_scratch=True.
  - {fires: false, framework: areal}
