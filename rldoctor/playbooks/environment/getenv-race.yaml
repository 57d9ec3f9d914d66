id: getenv-race
summary: A starting worker crashed in getenv while another thread changed the environment
title: A worker crashed in glibc's getenv, in a race with setenv
explanation: >-
  One thread read the environment while another changed it, which glibc does not allow for. It strikes at random as
  workers start, so it is likelier the more of them start at once. It is not a fault of the GPU or of memory.
keys: "['explorer.runner_per_model'] if job.runs('trinity') else []"
priority: 2
supersedes: [gpu-call-failed, worker-vanished]
log:
  severity: error
  signatures:
    - {text: getenv, pattern: 'PC: @\s+0x\w+\s+\S+\s+(?:__GI_)?getenv'}
  steps:
    - ask: Did the job fail?
      when: crash.failed(job)
fixes:
  - title: Start fewer workflow runners (explorer.runner_per_model)
    safety: safe
    when: job.runs('trinity')
    tradeoff: Fewer tasks run at once.
    set: {cfg.explorer.runner_per_model: "max(1, cfg.explorer.runner_per_model // 2)"}
  - title: Start the workers a few at a time, and retry
    safety: manual
    steps:
      - >-
        {'Trinity-RFT 0.6 does both: see explorer.runner_prepare_concurrency and explorer.runner_prepare_max_retries.'
        if job.runs('trinity') else 'Launch again, with fewer actors starting at once if you can.'}
      - Set variables before the process starts, in Ray's runtime_env, and not through os.environ in the worker.
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/explorer/scheduler.py
examples:
  - fires: error
    framework: trinity
    log: |
      (pid=241) *** SIGSEGV received at time=1780000000 on cpu 5 ***
      (pid=241) PC: @     0x7f0000044c1d  (unknown)  getenv
      (pid=241) Fatal Python error: Segmentation fault
  - fires: false
    framework: trinity
    log: |
      (pid=241) *** SIGSEGV received at time=1780000000 on cpu 5 ***
      (pid=241) PC: @     0x7f0000044c1d  (unknown)  memcpy
      (pid=241) Fatal Python error: Segmentation fault
