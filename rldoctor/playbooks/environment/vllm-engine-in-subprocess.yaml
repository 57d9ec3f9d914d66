id: vllm-engine-in-subprocess
summary: The framework reaches into vLLM's V1 engine, which runs in a process of its own
title: vLLM's V1 engine runs in a subprocess, where the framework cannot reach its model
explanation: >-
  vLLM 0.8 made V1 the default. Code that was written for V0 reads the engine's model_executor to sync weights, and V1
  has one only with its multiprocessing off.
priority: 3
supersedes: [library-call-changed]
log:
  severity: error
  signatures:
    - text: "'LLMEngine' object has no attribute 'model_executor'"
  steps:
    - ask: Can it be why the job failed?
      when: crash.may_explain(job, hit)
fixes:
  - title: Run the engine in the worker's own process
    safety: safe
    env: {VLLM_ENABLE_V1_MULTIPROCESSING: 0}
    steps:
      - On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: Use the V0 engine
    safety: safe
    when: otherwise(satisfies(job.package('vllm'), '<0.11'), True)
    tradeoff: It generates more slowly.
    env: {VLLM_USE_V1: 0}
    steps:
      - On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: Upgrade the framework, or install the vLLM version that it declares
    safety: manual
    steps: ["{requirements.advice(job, 'vllm')}"]
sources:
  - https://github.com/OpenRLHF/OpenRLHF/issues/922
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/trainer/ray/vllm_engine.py
examples:
  - fires: error
    framework: openrlhf
    changes: {VLLM_ENABLE_V1_MULTIPROCESSING: '0'}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/entrypoints/llm.py", line 40, in run
      AttributeError: 'LLMEngine' object has no attribute 'model_executor'
  - fires: false
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/entrypoints/llm.py", line 40, in run
      AttributeError: 'LLMEngine' object has no attribute 'tokenizer'
