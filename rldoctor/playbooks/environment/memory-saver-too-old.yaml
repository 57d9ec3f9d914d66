id: memory-saver-too-old
summary: torch_memory_saver before 0.0.10 crashes at the first offload
frameworks: {areal: '>=1.0.3'}
priority: 10
title: torch_memory_saver before 0.0.10 crashes at the first offload
explanation: >-
  AReaL starts workers under stdbuf, which adds its own library to LD_PRELOAD. torch_memory_saver 0.0.9 takes
  the whole variable for one file name. It is preloaded where enable_offload is on.
keys: "['enable_offload']"
config:
  severity: warning
  title: torch_memory_saver {job.package('torch-memory-saver')} crashes at the first offload
  steps:
    - ask: Does a role offload?
      when: cfg.enable_offload and bool(areal.offloading(job))
    - ask: Is its version seen, and too old?
      when: bool(job.package('torch-memory-saver')) and ref_offload.memory_saver_too_old(job)
log:
  severity: error
  signatures:
    - text: 'libstdbuf.so: cannot open shared object file'
      pattern: OSError
fixes:
  - title: Upgrade torch_memory_saver to 0.0.10 or later
    safety: manual
    steps:
      - pip install -U 'torch_memory_saver>=0.0.10' on every node
  - title: Or update AReaL past 2.0.0, which leaves stdbuf out where a library is preloaded
    safety: manual
sources:
  - https://github.com/areal-project/AReaL/commit/1bd2cb3180492d00f7081f210eeb35a35c2617b9
  - https://github.com/areal-project/AReaL/blob/v1.0.4/areal/infra/utils/proc.py
  - https://github.com/areal-project/AReaL/blob/main/areal/utils/offload.py
examples:
  - {fires: false, framework: areal, set: {enable_offload: true, actor.offload: true}}
  - fires: true
    framework: areal
    base: none
    log: |
      OSError: /venv/lib/torch_memory_saver_hook_mode_preload.abi3.so:/usr/libexec/coreutils/libstdbuf.so: cannot open shared object file: No such file or directory
