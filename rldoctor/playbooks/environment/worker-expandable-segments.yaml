id: worker-expandable-segments
summary: A scheduling spec turns on expandable segments for workers that offload
frameworks: {areal: '>=1.0.3'}
let:
  removals: '[change for change in areal.without_expandable_segments(job) if not change.env]'
title: A scheduling spec turns on expandable segments for workers that offload
explanation: >-
  torch_memory_saver refuses to run in a process whose allocator has expandable_segments:True, so the first offload
  fails after the models have loaded.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does a role offload?
      when: cfg.enable_offload and bool(areal.offloading(job))
    - ask: Are expandable segments on in env_vars?
      when: bool(removals)
keys: '[change.key for change in removals] + areal.offloading(job)'
fixes:
  - title: Turn expandable segments off
    safety: safe
    changes: removals
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/utils/offload.py
examples:
  - fires: error
    framework: areal
    set:
      enable_offload: true
      actor.offload: true
      actor.scheduling_spec.0.env_vars.PYTORCH_CUDA_ALLOC_CONF: expandable_segments:True
  - fires: false
    framework: areal
    set: {actor.scheduling_spec.0.env_vars.PYTORCH_CUDA_ALLOC_CONF: 'expandable_segments:True'}
