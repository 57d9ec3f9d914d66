id: rollout-server-start-timeout
summary: The rollout servers did not come up in time
frameworks: {areal: '', verl: '>=0.6'}
priority: -5
title: The rollout servers did not come up in time
explanation: >-
  The trainer gives up after {'rollout.setup_timeout' if job.runs('areal') else 'a fixed time'}. The server either crashed, which only its own log shows, or
  was still loading the model or compiling kernels; an HTTP proxy that catches the health check looks the same.
log:
  severity: error
  signatures:
    - {text: server launch failed}
    - {text: Timeout waiting for rollout servers to be ready}
    - {text: Server did not become ready within timeout}
    - {text: failed to become healthy within}
    - {text: before becoming healthy at}
    - {text: Waiting generation servers timeout}
fixes:
  - title: Read the server's own log
    safety: manual
    steps:
      - >-
        {'Review the whole log folder, <fileroot>/logs/<user>/<experiment>/<trial>/, which holds rollout.log or
        llm_server.log.' if job.runs('areal') else crash.other_logs(job)[-1]}
      - If http_proxy is set, add the nodes' addresses and localhost to no_proxy.
  - title: Wait longer for the servers
    safety: safe
    when: "'before becoming' not in hit.text"
    set: {cfg.rollout.setup_timeout: 'max(4 * cfg.rollout.setup_timeout, 1200)'}
    tradeoff: Helps only if the server was still loading.
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/remote_inf_engine.py
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/utils/launcher.py
  - https://github.com/areal-project/AReaL/issues/240
examples:
  - fires: true
    framework: areal
    base: none
    log: |
      RuntimeError: server launch failed
  - fires: false
    framework: areal
    log: |
      Epoch 1/3 Step 5/100 Train step 5/300 done.
  - {fires: error, framework: verl, log: "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in run\nTimeoutError: Server failed to become healthy within timeout period\n"}
