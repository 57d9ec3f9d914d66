id: vllm-engine-generation
summary: VLLM_USE_V1 does not match the engine that the framework starts
let:
  wanted: otherwise(hit.wanted, 1)
  chosen: job.env('VLLM_USE_V1')
  xformers: otherwise(job.env('VLLM_ATTENTION_BACKEND'), None) == 'XFORMERS'
title: The framework starts vLLM's V{wanted} engine, but VLLM_USE_V1 selects the other
explanation: >-
  Async rollout needs the V1 engine, and vLLM 0.11 has no other. vLLM falls back to V0 where the variable is unset and it meets a thread or option
  that V1 lacks. An export in the launch script does not reach a Ray cluster that was already running.
keys: "['VLLM_USE_V1']"
config:
  severity: "'warning' if chosen == '0' or xformers else 'note'"
  title: Async rollout needs vLLM's V1 engine, and VLLM_USE_V1 is {chosen or 'not set'}
  steps:
    - ask: Can the V0 engine be selected?
      when: job.runs('verl', '>=0.4,<0.7') and chosen != '1'
    - ask: Does the rollout run as an async vLLM server?
      when: cfg.actor_rollout_ref.rollout.mode == 'async' and rollout.backend == 'vllm'
    - ask: May vLLM still have the V0 engine?
      when: chosen == '0' or otherwise(satisfies(job.package('vllm'), '<0.11'), job.runs('verl', '<0.6'))
log:
  severity: error
  signatures:
    - text: but envs.VLLM_USE_V1=
      pattern: 'Using V(?P<wanted>[01]) '
    - text: V0 attention backends have been removed
    - text: does not support V0 engine
    - text: assert use_v1 == envs.VLLM_USE_V1
    - text: assert envs.VLLM_USE_V1
fixes:
  - title: Set VLLM_USE_V1={wanted}{' and stop forcing XFORMERS' if xformers and wanted else ''}
    safety: safe
    env: {VLLM_USE_V1: wanted}
    changes: "[variables.unset('VLLM_ATTENTION_BACKEND')] if xformers and wanted else []"
    steps:
      - >-
        On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: Pass VLLM_USE_V1={wanted} to the workers
    safety: manual
    steps:
      - >-
        On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
      - For V1, also unset VLLM_ATTENTION_BACKEND=XFORMERS.
sources:
  - https://github.com/rllm-org/rllm/issues/262
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/v1/engine/llm_engine.py
examples:
  - fires: error
    framework: verl
    changes: {VLLM_USE_V1: '1'}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Using V1 AsyncLLMEngine, but envs.VLLM_USE_V1=False. This should not happen.
  - fires: false
    framework: verl
    log: |
      INFO Initializing a V1 LLM engine (v0.8.5)
  - fires: warning
    framework: verl
    version: 0.5.0
    set: {actor_rollout_ref.rollout.mode: async}
    options: {env: {VLLM_USE_V1: '0'}}
  - fires: false
    framework: verl
    version: 0.5.0
    options: {env: {VLLM_USE_V1: '0'}}
  - fires: note
    framework: verl
    version: '0.5'
    set: {actor_rollout_ref.rollout.mode: async, data.return_raw_chat: true}
  - fires: warning
    framework: verl
    version: '0.5'
    set: {actor_rollout_ref.rollout.mode: async, data.return_raw_chat: true}
    options: {env: {VLLM_ATTENTION_BACKEND: XFORMERS}}
    changes: {VLLM_USE_V1: '1', VLLM_ATTENTION_BACKEND: null}
  - fires: error
    framework: verl
    options: {env: {VLLM_USE_V1: '0'}}
    changes: {VLLM_USE_V1: '1'}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/engine/arg_utils.py", line 40, in run
          assert use_v1 == envs.VLLM_USE_V1
      AssertionError
