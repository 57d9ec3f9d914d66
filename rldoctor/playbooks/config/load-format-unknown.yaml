id: load-format-unknown
summary: "The engine does not know the load_format"
title: "The engine does not know the load_format"
explanation: >-
  Names such as dummy_dtensor, dummy_megatron and hf belong to verl's own copies of vLLM 0.6.3 and older. Later
  engines take dummy, auto or safetensors.
config:
  severity: "'error' if job.choice.stated else 'warning'"
  stops_at: start-up
  title: "The engine does not know the load_format {cfg.actor_rollout_ref.rollout.load_format}"
  steps:
    - ask: Is it a name from verl's old copies of vLLM?
      when: >-
        job.runs('verl', '>=0.6') and
        cfg.actor_rollout_ref.rollout.load_format in ('dummy_dtensor', 'dummy_megatron', 'dummy_hf', 'dtensor', 'megatron')
    - ask: Has this copy of verl given up such names, which the builds before 0.6.0 have as their default?
      when: job.schema.defaults['actor_rollout_ref.rollout.load_format'] == 'dummy'
    - ask: Does it reach the engine as it is written?
      when: >-
        rollout.backend in ('vllm', 'sglang') and (otherwise(cfg.actor_rollout_ref.rollout.mode, 'async') == 'async'
        or 'dummy' not in cfg.actor_rollout_ref.rollout.load_format)
log:
  severity: error
  signatures:
    - text: "is not a valid LoadFormat"
    - text: "Load format "
      pattern: "is not supported"
  steps:
    - ask: Is it the first real failure?
      when: >-
        hit.standing == 'root'
fixes:
  - title: Load the weights from the model's files
    safety: safe
    tradeoff: Start-up is slower than with dummy weights.
    set: {cfg.actor_rollout_ref.rollout.load_format: "'auto'"}
  - title: "Set load_format to auto"
    safety: manual
sources:
  - https://github.com/verl-project/verl/blob/v0.7.0/verl/workers/rollout/vllm_rollout/vllm_async_server.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/model_executor/model_loader/__init__.py
  - https://github.com/verl-project/verl/pull/922
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/config.py", line 1, in check
      ValueError: 'dummy_dtensor' is not a valid LoadFormat
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/config.py", line 1, in check
      ValueError: something else
  - {fires: error, framework: verl, version: 0.7.0, set: {actor_rollout_ref.rollout.load_format: dummy_dtensor}, changes: {actor_rollout_ref.rollout.load_format: auto}}
  - {fires: false, framework: verl, version: 0.6.0, set: {actor_rollout_ref.rollout.load_format: dummy_dtensor}}
