id: offload-not-enabled
summary: A role offloads, but enable_offload is off
frameworks: {areal: '>=1.0.3'}
let:
  asked: areal.offloading(job)
title: A role offloads, but enable_offload is off
explanation: >-
  Offloading a role, or colocating the actor with the rollout, needs the torch_memory_saver hook that enable_offload
  loads into the workers.
config:
  severity: error
  stops_at: start-up
  title: '{asked} needs enable_offload'
  steps:
    - ask: Is enable_offload off?
      when: not cfg.enable_offload
    - ask: Does a role offload?
      when: bool(asked)
log:
  severity: error
  signatures:
    - {text: enable_offload must be True when}
keys: asked + ['enable_offload']
fixes:
  - title: Set enable_offload (needs torch_memory_saver 0.0.10 or later)
    safety: safe
    set: {cfg.enable_offload: true}
    hold: ref_offload.memory_saver_too_old(job)
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/trainer/rl_trainer.py
examples:
  - fires: error
    framework: areal
    changes: {enable_offload: true}
    set: {actor.offload: true}
  - {fires: false, framework: areal, set: {actor.offload: true, enable_offload: true}}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: enable_offload must be True when colocation scheduling or train-engine offload is enabled.
