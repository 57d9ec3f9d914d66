id: dual-chunk-attention
summary: A Qwen2.5-1M checkpoint asks vLLM for dual chunk attention, which its backend lacks
title: The model asks for dual chunk attention, which this vLLM's attention backend lacks
explanation: >-
  The 1M variants of Qwen2.5 have a dual_chunk_attention_config in their config.json. vLLM ignored it up to 0.8.5, and
  later versions pass its arguments to a backend that does not take them. It serves only very long contexts.
keys: switches.keys(job, 'actor.model_path')
priority: 2
supersedes: [library-call-changed]
log:
  severity: error
  signatures:
    - {text: "got an unexpected keyword argument 'layer_idx'", pattern: 'Impl\.__init__'}
fixes:
  - title: Take dual_chunk_attention_config out of the model's config.json
    safety: manual
    steps: ["Edit a local copy of the model and give the job that folder. Or use vLLM 0.8.5, or the model without 1M."]
sources: ["https://github.com/vllm-project/vllm/issues/21452", "https://github.com/vllm-project/vllm-ascend/issues/4309"]
examples:
  - {fires: error, framework: verl, log: "TypeError: FlashAttentionImpl.__init__() got an unexpected keyword argument 'layer_idx'\n"}
  - {fires: false, framework: verl, log: "TypeError: Attention.forward() got an unexpected keyword argument 'layer_idx'\n"}
