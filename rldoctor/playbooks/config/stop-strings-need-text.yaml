id: stop-strings-need-text
summary: "Stop strings are set, and the engine does not decode text"
title: "Stop strings are set, and the engine does not decode text"
explanation: >-
  The framework asks vLLM for token ids only, with detokenize off, so it cannot match strings.
config:
  severity: "'error' if job.choice.stated else 'warning'"
  stops_at: start-up
  steps:
    - ask: Are stop strings added to the rollout's sampling parameters?
      when: job.runs('verl', '>=0.3,<0.6') and given('actor_rollout_ref.rollout.stop') and cfg.actor_rollout_ref.rollout.stop
    - ask: Does the synchronous vLLM rollout get them with detokenize off?
      when: >-
        rollout.backend == 'vllm' and otherwise(cfg.actor_rollout_ref.rollout.mode, 'sync') == 'sync'
        and not otherwise(cfg.actor_rollout_ref.rollout.detokenize, False)
log:
  severity: error
  signatures:
    - text: "stop strings are only supported when detokenize"
  steps:
    - ask: Is it the first real failure?
      when: >-
        hit.standing == 'root'
fixes:
  - title: Add +actor_rollout_ref.rollout.detokenize=True
    safety: manual
    when: fired('config')
  - title: "Stop on token ids (stop_token_ids), or pass detokenize=True with the stop strings"
    safety: manual
sources:
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/workers/rollout/vllm_rollout/vllm_rollout_spmd.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/sampling_params.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/config.py", line 1, in check
      ValueError: stop strings are only supported when detokenize is True.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/config.py", line 1, in check
      ValueError: something else
  - {fires: error, framework: verl, version: 0.4.1, set: {actor_rollout_ref.rollout.stop: [END]}}
  - {fires: false, framework: verl, version: 0.4.1, set: {actor_rollout_ref.rollout.stop: [END], actor_rollout_ref.rollout.detokenize: true}}
