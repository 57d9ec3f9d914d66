id: vllm-v1-unsupported
summary: An option or GPU that vLLM's V1 engine does not support
let:
  backend: not fired('log') or 'ATTENTION_BACKEND' in hit.text
title: vLLM's V1 engine does not support {hit.feature}
explanation: >-
  VLLM_USE_V1=1 forbids the fall-back to V0, which vLLM 0.11 removed. {'The XFORMERS backend in older scripts was
  a workaround for vLLM 0.6.3 and is no longer needed.' if backend else ''}
keys: "['VLLM_USE_V1'] + (['VLLM_ATTENTION_BACKEND'] if backend else [])"
priority: 3
config:
  severity: warning
  title: VLLM_USE_V1=1 conflicts with VLLM_ATTENTION_BACKEND=XFORMERS
  steps:
    - ask: Are both set?
      when: job.env('VLLM_ATTENTION_BACKEND') == 'XFORMERS' and job.env('VLLM_USE_V1') == '1'
    - ask: May it be a vLLM whose V1 engine lacks that backend?
      when: >-
        rollout.backend == 'vllm' and cluster.device == 'gpu'
        and otherwise(satisfies(job.package('vllm'), '>=0.8,<0.10.1'), job.runs('verl', '>=0.3,<0.6'))
log:
  severity: error
  signatures:
    - text: VLLM_USE_V1=1 is not supported with
      pattern: supported with (?P<feature>[^{]+?)\.?$
    - text: V1 does not support per request
      pattern: support (?P<feature>per request user.*?)\.?$
fixes:
  - title: Stop forcing the attention backend
    safety: safe
    when: backend
    env: {VLLM_ATTENTION_BACKEND: null}
    steps:
      - >-
        On a cluster that is already running, unset it before `ray start` on every node, and in the runtime_env.
  - title: Unset VLLM_ATTENTION_BACKEND
    safety: manual
    when: backend
    steps:
      - Remove it from the shell and the runtime_env too, then restart Ray.
  - title: Use the V0 engine
    safety: safe
    when: otherwise(satisfies(job.package('vllm'), '<0.11'), True)
    tradeoff: Async rollout needs V1.
    env: {VLLM_USE_V1: 0}
    steps:
      - >-
        On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: Drop {hit.feature}
    safety: manual
    when: not backend
sources:
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/engine/arg_utils.py
  - https://github.com/verl-project/verl/blob/v0.4.1/docs/README_vllm0.7.md
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      NotImplementedError: VLLM_USE_V1=1 is not supported with VLLM_ATTENTION_BACKEND=XFORMERS.
  - fires: error
    framework: verl
    changes: {VLLM_USE_V1: '0'}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      NotImplementedError: VLLM_USE_V1=1 is not supported with Compute Capability < 8.0.
  - fires: false
    framework: verl
    log: |
      WARNING VLLM_ATTENTION_BACKEND=XFORMERS is not supported by the V1 Engine. Falling back to V0.
  - fires: warning
    framework: verl
    version: '0.4'
    options: {env: {VLLM_ATTENTION_BACKEND: XFORMERS, VLLM_USE_V1: '1'}}
    changes: {VLLM_ATTENTION_BACKEND: null}
  - {fires: false, framework: verl, version: '0.4', options: {env: {VLLM_USE_V1: '1'}}}
