id: flash-attention-old-gpu
summary: FlashAttention 2 does not run on V100 or T4
title: FlashAttention 2 needs an Ampere GPU or newer, and this card is older
explanation: >-
  The trainer loads the model with flash_attention_2, which V100, T4 and RTX 20 cards (compute capability below 8.0)
  cannot run. Padding-free training depends on it, and these cards lack bf16 too.
keys: switches.keys(job, 'no-flash-attention', 'actor.packed')
priority: 2
config:
  severity: error
  steps:
    - ask: Is the card older than Ampere?
      when: support.capability(job) < 8
      shows: "{hardware.gpu_name} has compute capability {support.capability(job)}"
    - ask: Does the trainer use FlashAttention?
      when: support.trains_with_flash_attention(job)
log:
  severity: error
  signatures:
    - text: FlashAttention only supports Ampere GPUs or newer
    - text: SGLang only supports sm75 and above
fixes:
  - title: Use SDPA attention, with padding
    safety: safe
    tradeoff: Training is slower and takes more memory.
    changes: switches.turn(job, 'no-flash-attention')
  - title: Use another attention implementation, or newer GPUs
    safety: manual
    steps:
      - >-
        Set attn_implementation to sdpa or eager. Older verl and EasyR1 have it written into fsdp_workers.py.
      - >-
        Turn off use_remove_padding, padding_free or packing, and use fp16 with VLLM_ATTENTION_BACKEND=XFORMERS for
        the rollout.
sources:
  - https://github.com/hiyouga/EasyR1/issues/160
  - https://github.com/verl-project/verl/blob/main/docs/advance/attention_implementation.rst
  - https://github.com/verl-project/verl/issues/985
  - https://github.com/verl-project/verl/issues/3967
examples:
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.model.override_config.attn_implementation: sdpa}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: FlashAttention only supports Ampere GPUs or newer.
  - fires: false
    framework: verl
    log: |
      Cannot use FlashAttention-2 backend for Volta and Turing GPUs.
  - fires: error
    framework: verl
    options: {gpu: V100-32GB}
    changes: {actor_rollout_ref.model.override_config.attn_implementation: sdpa, actor_rollout_ref.model.use_remove_padding: false}
  - {fires: error, framework: openrlhf, options: {gpu: T4}}
  - {fires: error, framework: easyr1, options: {gpu: V100}}
  - {fires: false, framework: verl, options: {gpu: MI300X}}
  - {fires: false, framework: verl, options: {gpu: A10}}
  - fires: false
    framework: verl
    options: {gpu: V100}
    set: {actor_rollout_ref.model.override_config.attn_implementation: eager}
