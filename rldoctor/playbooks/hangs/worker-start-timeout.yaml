id: worker-start-timeout
summary: A worker did not answer in time
frameworks: {areal: ''}
priority: -5
title: A worker did not answer in time
explanation: >-
  The scheduler waited for a worker's RPC server. Imports from a slow file system can take longer than the limit,
  and an HTTP proxy can catch the health check.
log:
  severity: error
  signatures:
    - {text: Timeout waiting for worker '}
    - {text: Readiness timeout at}
    - {text: Engine creation timed out}
    - {text: Worker creation timed out after}
fixes:
  - title: Read the role's own log for a crash, and exempt the nodes from any proxy with no_proxy
    safety: manual
  - title: Wait longer for workers
    safety: safe
    set: {cfg.actor.workers_ready_timeout: 300, cfg.rollout.workers_ready_timeout: 300}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/scheduler/local.py
examples:
  - fires: true
    framework: areal
    base: none
    log: |
      areal.infra.scheduler.exceptions.WorkerTimeoutError: Timeout waiting for worker 'actor' (waited 30.0s)
  - fires: false
    framework: areal
    log: |
      Epoch 1/3 Step 5/100 Train step 5/300 done.
