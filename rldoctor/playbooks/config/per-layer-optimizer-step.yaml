id: per-layer-optimizer-step
summary: The layer-by-layer optimizer step needs an Adam optimizer
frameworks: {areal: '>=1.0.2'}
let:
  section: role.name
  optimized: areal.has_section(job, section + '.optimizer')
each: {role: job.trainers}
title: The layer-by-layer optimizer step needs an Adam optimizer
explanation: >-
  It runs plain Adam one layer at a time. With another optimizer, or on a ref that has none, the worker fails
  after its model has loaded.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is it on?
      when: cfg[section + '.fsdp.per_layer_optim_step'] and role.backend == 'fsdp'
    - ask: Is the optimizer missing, or not adam?
      when: not optimized or cfg[section + '.optimizer.type'] != 'adam'
log:
  severity: error
  signatures:
    - {text: per_layer_optim_step only supports 'adam'}
fixes:
  - title: Step the whole model at once
    safety: safe
    when: fired('config')
    set: {'cfg[section + ''.fsdp.per_layer_optim_step'']': false}
  - title: Set actor.optimizer.type to adam, or turn fsdp.per_layer_optim_step off
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/engine/fsdp_engine.py
examples:
  - {fires: error, framework: areal, base: ref, set: {ref.fsdp.per_layer_optim_step: true}}
  - fires: error
    framework: areal
    set: {actor.fsdp.per_layer_optim_step: true, actor.optimizer.type: adam_bf16}
  - {fires: false, framework: areal, set: {actor.fsdp.per_layer_optim_step: true}}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: per_layer_optim_step only supports 'adam' optimizer, got 'sgd'.
