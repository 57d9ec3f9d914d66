id: sglang-attention-backend
summary: SGLang's FlashAttention 3 backend does not run on this GPU
let:
  name: "'sglang.attention_backend' if job.runs('areal') else 'actor_rollout_ref.rollout.engine_kwargs.sglang.attention_backend'"
  hybrid: fired('log') and 'triton' in hit.text
title: SGLang's {'attention backend does not support this model on' if hybrid else 'fa3 attention backend does not support'} this GPU
explanation: >-
  The framework asks for FlashAttention 3 by default, which needs compute capability 8.0 to 9.0. Blackwell cards (B200,
  RTX 50 series) need another backend, and models with linear attention or attention sinks take only a few.
priority: 2
config:
  severity: "'error' if job.runs('areal') or job.runs('verl', '>=0.6') else 'warning'"
  stops_at: start-up
  steps:
    - ask: Does SGLang get fa3?
      when: >-
        rollout.backend == 'sglang'
        and (otherwise(cfg[name], None) == 'fa3' or job.framework.name == 'verl' and job.runs('verl', '>=0.5,<0.8') and not otherwise(cfg[name], None))
    - ask: Is the card newer than Hopper?
      when: support.capability(job) >= 10
      shows: "{hardware.gpu_name} has compute capability {support.capability(job)}"
log:
  severity: error
  signatures:
    - text: FlashAttention v3 Backend requires
    - text: flash_attn at sgl-kernel is only supported on
    - text: "'fa3' backend is not supported on Blackwell"
    - text: are supported on Blackwell GPUs for hybrid
    - text: GptOssForCausalLM requires one of
fixes:
  - title: Use the FlashInfer attention backend
    safety: safe
    when: not hybrid
    changes: switches.turn(job, 'sglang-flashinfer')
  - title: Use the Triton attention backend
    safety: safe
    tradeoff: Decoding may be slower.
    changes: switches.turn(job, 'sglang-triton')
  - title: Start SGLang with attention_backend set to flashinfer or triton
    safety: manual
    steps:
      - verl 0.5 has fa3 written into sglang_rollout.py. For a vision model, change mm_attention_backend too.
sources:
  - https://github.com/sgl-project/sglang/blob/v0.5.5/python/sglang/srt/layers/attention/attention_registry.py
  - https://github.com/sgl-project/sglang/issues/35080
  - https://github.com/sgl-project/sglang/issues/12360
examples:
  - fires: error
    framework: areal
    changes: {sglang.attention_backend: flashinfer}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: FlashAttention v3 Backend requires SM>=80 and SM<=90. Please use `--attention-backend flashinfer`.
  - fires: false
    framework: areal
    log: |
      Attention backend not set. Use fa3 backend by default.
  - fires: error
    framework: verl
    version: '0.6'
    set: {actor_rollout_ref.rollout.name: sglang}
    options: {gpu: B200}
  - fires: false
    framework: verl
    version: '0.6'
    set: {actor_rollout_ref.rollout.name: sglang}
    options: {gpu: H100}
  - {fires: error, framework: areal, options: {gpu: B200}, changes: {sglang.attention_backend: flashinfer}}
  - fires: error
    framework: verl
    set: {actor_rollout_ref.rollout.name: sglang}
    changes: {actor_rollout_ref.rollout.engine_kwargs.sglang.attention_backend: triton}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/sglang/srt/layers/attention/attention_registry.py", line 40, in run
      AssertionError: Only {'trtllm_mha', 'triton'} backends are supported on Blackwell GPUs for hybrid GDN models.
