id: vllm-attention-backend
summary: The attention backend that vLLM uses cannot run this model
title: vLLM's attention backend cannot be used here
explanation: >-
  VLLM_ATTENTION_BACKEND or VLLM_FLASH_ATTN_VERSION forces a backend that this vLLM version, GPU or head size lacks.
  vLLM 0.11 also sends some vision encoders to a FlashAttention build that needs head sizes in multiples of 32.
keys: "['VLLM_ATTENTION_BACKEND']"
priority: 1
config:
  severity: note
  title: VLLM_ATTENTION_BACKEND=XFORMERS is a leftover that slows the rollout
  explanation: >-
    It avoided a bug of vLLM 0.6.3. From vLLM 0.8 it replaces FlashAttention and, until 0.10, makes vLLM fall back to
    its slower V0 engine. Only cards older than Ampere still need it.
  steps:
    - ask: Is it forced, with V1 not demanded?
      when: job.env('VLLM_ATTENTION_BACKEND') == 'XFORMERS' and job.env('VLLM_USE_V1') != '1'
    - ask: Do the engine and the card do without it?
      when: >-
        rollout.backend == 'vllm' and cluster.device == 'gpu' and otherwise(support.capability(job), 8) >= 8
        and otherwise(satisfies(job.package('vllm'), '>=0.8'), job.runs('verl', '>=0.4') and job.choice.stated)
log:
  severity: error
  signatures:
    - text: Invalid attention backend
    - text: for VLLM_ATTENTION_BACKEND
      pattern: Invalid value
    - text: headdim not being a multiple of 32
    - text: Unsupported FA version
    - text: No operator found for `memory_efficient_attention
    - text: Requires Flash-Attention version
    - text: Unknown attention backend
      pattern: 'Valid options are'
    - text: Sinks are only supported in FlashAttention 3
    - text: does not support attention sinks
    - text: is not valid for this configuration
      pattern: Selected backend
    - text: Attention bias and Query/Key/Value should be on the same device
  steps:
    - ask: Can it be why the job failed?
      when: crash.may_explain(job, hit)
fixes:
  - title: Let vLLM choose the backend
    safety: safe
    when: job.env('VLLM_ATTENTION_BACKEND')
    env: {VLLM_ATTENTION_BACKEND: null}
    steps:
      - >-
        On a cluster that is already running, unset it before `ray start` on every node, and in the runtime_env.
  - title: Unset the backend variables, or change versions
    safety: manual
    steps:
      - Unset VLLM_ATTENTION_BACKEND and VLLM_FLASH_ATTN_VERSION.
      - For a vision model, upgrade vLLM or pass mm_encoder_attn_backend=TORCH_SDPA.
      - >-
        If xformers complains, install the xformers that vLLM pins and a flash-attn version in the range that it names,
        such as 2.7.4.post1.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/attention/selector.py
  - https://github.com/vllm-project/vllm/pull/29615
  - https://github.com/facebookresearch/xformers/issues/1267
  - https://github.com/verl-project/verl/pull/1178
  - https://github.com/vllm-project/vllm/issues/22331
  - https://github.com/verl-project/verl/issues/940
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: This flash attention build does not support headdim not being a multiple of 32.
  - fires: false
    framework: verl
    log: |
      INFO Using Flash Attention backend on V1 engine.
  - fires: true
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Unknown attention backend: 'XFORMERS'. Valid options are: FLASH_ATTN, FLASHINFER
  - {fires: note, framework: verl, version: '0.5', options: {env: {VLLM_ATTENTION_BACKEND: XFORMERS}}}
  - {fires: false, framework: verl, version: '0.5', options: {gpu: V100, env: {VLLM_ATTENTION_BACKEND: XFORMERS}}}
