id: transformer-engine-attention
summary: Transformer Engine finds no attention backend
title: Transformer Engine has no attention backend for this model
explanation: >-
  Packed sequences need FlashAttention or cuDNN's fused attention. Transformer Engine ignores a flash-attn version
  outside its supported range, and on an A100 the fused kernel lacks the head sizes of MLA. The attention
  sinks of gpt-oss (a learnable softmax) need the fused kernel of cuDNN 9.18. Megatron also refuses NVTE variables that
  contradict its attention_backend.
keys: switches.keys(job, 'any-megatron-attention', 'NVTE_FLASH_ATTN', 'NVTE_FUSED_ATTN')
priority: 1
log:
  severity: error
  signatures:
    - text: No dot product attention backend is available
    - text: No dot product attention support for the provided inputs
    - text: for attention backend type
      pattern: (?P<variable>NVTE_\w+_ATTN) set to
fixes:
  - title: Unset {hit.variable}
    safety: safe
    when: otherwise(job.env(hit.variable), None)
    changes: variables.unset(hit.variable)
    steps:
      - On a cluster that is already running, unset it before `ray start` on every node, and in the runtime_env.
  - title: Let Transformer Engine choose the attention backend
    safety: safe
    tradeoff: The unfused backend, its last resort, takes much more memory.
    changes: switches.turn(job, 'any-megatron-attention')
  - title: Install a flash-attn and cuDNN that Transformer Engine supports
    safety: manual
    steps:
      - Run with NVTE_DEBUG=1 NVTE_DEBUG_LEVEL=2 to see why each backend is off.
      - >-
        flash-attn 2.7.4.post1 and cuDNN 9.8 suit Transformer Engine 2.2. Unset NVTE_FLASH_ATTN and NVTE_FUSED_ATTN,
        and try attention_backend=fused or auto in override_transformer_config.
sources:
  - https://github.com/verl-project/verl/issues/3381
  - https://github.com/NVIDIA/TransformerEngine/issues/1821
  - https://github.com/verl-project/verl/issues/5224
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: No dot product attention backend is available for the provided inputs.
  - fires: false
    framework: verl
    log: |
      Selected backend = FlashAttention
  - fires: error
    framework: verl
    base: verl-megatron
    options: {env: {NVTE_FUSED_ATTN: '1'}}
    changes: {NVTE_FUSED_ATTN: null}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/megatron/core/models/language_module.py", line 40, in run
      AssertionError: NVTE_FUSED_ATTN set to 1, but expected 0 for attention backend type flash.
