id: static-tls-exhausted
summary: A library that needs static thread-local storage was loaded too late
title: "{hit.library} was loaded too late to get static TLS"
explanation: >-
  This is not a lack of memory. On ARM hosts, libgomp needs thread-local space that earlier libraries have used up,
  unless it is loaded first.
keys: "['LD_PRELOAD']"
priority: 3
log:
  severity: error
  signatures:
    - {text: cannot allocate memory in static TLS block, pattern: '(?P<library>[^\s:]+): cannot allocate'}
fixes:
  - title: Preload the library
    safety: safe
    when: hit.library.startswith('/') and not job.env('LD_PRELOAD')
    env: {LD_PRELOAD: hit.library}
    hold: true
    tradeoff: The path comes from the log, and every process of the job will load it.
  - {title: Preload it on every node, safety: manual, steps: ["Add {hit.library} to LD_PRELOAD before `ray start` on every node."]}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/docs/zh/algorithms/grpo.md
examples:
  - fires: error
    framework: mindspeed_rl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ImportError: /usr/lib/libgomp-947d5fa1.so.1.0.0: cannot allocate memory in static TLS block
  - {fires: false, framework: mindspeed_rl, log: "LD_PRELOAD=/usr/lib/libgomp.so.1\n"}
