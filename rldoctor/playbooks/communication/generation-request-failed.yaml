id: generation-request-failed
summary: A rollout server refused or dropped generation requests
frameworks: {areal: ''}
priority: -3
title: A rollout server refused or dropped generation requests
explanation: >-
  Status 400 means that the request was invalid, most often a prompt and response longer than the server's context.
  A timeout means that the server is overloaded, and a refused connection that it has died.
log:
  severity: error
  signatures:
    - text: retries each. Payload
      pattern: 'Endpoint: /(?:generate|v1/)'
    - {text: Rollout timed out after}
fixes:
  - title: Keep requests within the context
    safety: changes-training
    when: "'400' in hit.text.partition('Last error')[2] and cfg.gconfig.max_tokens >= rollout.context_length"
    set: {cfg.gconfig.max_tokens: rollout.context_length - 1}
  - title: Send fewer requests at once
    safety: safe
    when: "'Timeout' in hit.text or 'timed out' in hit.text"
    set:
      cfg.rollout.max_concurrent_rollouts: max((cfg.rollout.max_concurrent_rollouts or batch.prompts) // 2, 1)
  - title: Wait twice as long for each
    safety: safe
    when: "'Timeout' in hit.text or 'timed out' in hit.text"
    set: {cfg.rollout.request_timeout: 2 * cfg.rollout.request_timeout}
  - title: Read the server's error in rollout.log or llm_server.log
    safety: manual
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/remote_inf_engine.py
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/utils/http.py
examples:
  - fires: true
    framework: areal
    base: none
    log: |
      RuntimeError: Failed after 3 retries each. Payload: {}. Addr: 192.0.2.1:3041. Endpoint: /generate. Last error: TimeoutError()
  - fires: false
    framework: areal
    log: |
      Epoch 1/3 Step 5/100 Train step 5/300 done.
  - {fires: error, framework: areal, log: "RolloutController ERROR: Rollout timed out after 3600s\n"}
