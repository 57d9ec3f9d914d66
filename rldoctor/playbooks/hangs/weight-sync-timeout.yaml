id: weight-sync-timeout
summary: Explorer and trainer did not meet to synchronise weights
frameworks: {trinity: ''}
priority: -4
title: Explorer and trainer did not meet to synchronise weights
explanation: >-
  Each waits synchronizer.sync_timeout seconds for the other. One of them died, was still loading its model, or
  needs longer for its steps; with fixed sync, a trainer that is short of samples never arrives.
log:
  severity: error
  signatures:
    - {text: is not ready for model weight sync}
    - {text: Trainer synchronizing weights failed}
    - {text: Trainer sync_weights failed}
    - {text: to be free for synchronization}
    - {text: Timed out waiting for rollout models before initializing}
fixes:
  - title: Wait longer for the other side
    safety: safe
    set: {cfg.synchronizer.sync_timeout: 'max(3 * cfg.synchronizer.sync_timeout, 3600)'}
  - title: Look for an earlier failure in both log/explorer.log and log/trainer.log
    safety: manual
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/manager/synchronizer.py
  - https://github.com/agentscope-ai/Trinity-RFT/issues/352
examples:
  - fires: true
    framework: trinity
    base: none
    log: |
      ERROR 10-30 11:30:38 [trainer.py:160] Trainer synchronizing weights failed.
      TimeoutError
  - fires: false
    framework: trinity
    log: |
      INFO 11-21 10:41:52 [explorer.py:194] Explore step 38 started.
