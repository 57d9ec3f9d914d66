id: flash-attention-unavailable
summary: The model is loaded with FlashAttention 2, which is missing or which it lacks
let:
  third: fired('log') and 'FlashAttention3' in hit.text
  wide: not fired('log') or 'head dimension' in hit.text
  model: fired('log') and 'does not support' in hit.text
title: >-
  {"The model's attention heads are wider than the 256 that FlashAttention takes" if wide else 'This model does not support the attention implementation that the trainer asks for' if model
  else 'The trainer asks for flash_attention_3, which needs its own package and a Hopper GPU' if third
  else 'The trainer asks for flash_attention_2, but flash-attn is not installed or not usable'}
explanation: >-
  The frameworks load models with FlashAttention 2 by default{'. Gemma 4, for one, has a head size of 512 in its global layers.'
  if wide else ' and use its padding helpers, though installing them does not install flash-attn. Transformers also refuses it
  in a process that sees no GPU.'}
keys: switches.keys(job, 'no-flash-attention')
priority: 2
supersedes:
  - module-missing
config:
  severity: warning
  steps:
    - ask: Does verl train Gemma 4 with FSDP?
      when: job.runs('verl', '>=0.7') and 'gemma4' in str(actor.model_path).lower().replace('-', '') and actor.backend in ('fsdp', 'fsdp2')
    - ask: Is it loaded with FlashAttention?
      when: "'flash' in otherwise(cfg.actor_rollout_ref.model.override_config.attn_implementation, 'flash_attention_2')"
log:
  severity: error
  signatures:
    - text: FlashAttention2 has been toggled on
    - text: does not support Flash Attention 2
    - text: No module named 'flash_attn
      pattern: flash_attn(?!_3|_interface)
    - text: does not support an attention implementation through
    - text: "'NoneType' object is not callable"
    - text: FlashAttention3 has been toggled on
    - text: only supports head dimension at most
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Is it attention that failed?
      when: "'NoneType' not in hit.text or crash.raised_in(job, 'flashatt', 'flash_att')"
    - ask: If a head is too wide, is it in the trainer?
      when: "'head dimension' not in hit.text or not crash.passed_through(job, 'vllm/', 'sglang/')"
fixes:
  - title: Use FlashAttention 2
    safety: safe
    when: third
    changes: switches.turn(job, 'flash-attention-2')
  - title: Install flash-attn on every node
    safety: manual
    when: not (model or third or wide)
    steps:
      - pip install flash-attn --no-build-isolation, after torch and the rollout engine.
  - title: Use eager attention, with padding
    safety: safe
    when: model
    tradeoff: Training is slower and takes more memory.
    changes: switches.turn(job, 'eager-attention')
  - title: Use SDPA attention, with padding
    safety: safe
    when: wide or 'scaled_dot_product' not in hit.text
    hold: not fired('log')
    tradeoff: Training is slower and takes more memory.
    changes: switches.turn(job, 'no-flash-attention')
  - title: Set attn_implementation to sdpa or eager, and turn off packing
    safety: manual
sources:
  - https://github.com/verl-project/verl/blob/main/docs/advance/attention_implementation.rst
  - https://github.com/huggingface/transformers/blob/v4.57.1/src/transformers/modeling_utils.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ModuleNotFoundError: No module named 'flash_attn'
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: InternVLChatModel does not support Flash Attention 2.0 yet.
  - fires: false
    framework: verl
    log: |
      Flash Attention 2.0 only supports torch.float16 and torch.bfloat16 dtypes
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.model.override_config.attn_implementation: eager}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/transformers/modeling_utils.py", line 40, in run
      ValueError: GptOssForCausalLM does not support an attention implementation through torch.nn.functional.scaled_dot_product_attention yet.
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/transformers/models/qwen2_5_vl/modeling_qwen2_5_vl.py", line 40, in apply_rotary_pos_emb_flashatt
      TypeError: 'NoneType' object is not callable
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/reward.py", line 40, in score
      TypeError: 'NoneType' object is not callable
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.override_config.attn_implementation: flash_attention_3}
    changes: {actor_rollout_ref.model.override_config.attn_implementation: flash_attention_2}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/transformers/modeling_utils.py", line 40, in run
      ImportError: FlashAttention3 has been toggled on, but it cannot be used.
  - {fires: warning, framework: verl, set: {actor_rollout_ref.model.path: google/gemma-4-31B-it}, changes: {actor_rollout_ref.model.override_config.attn_implementation: sdpa}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.path: google/gemma-3-4b-it}}
  - fires: error
    framework: openrlhf
    log: "Traceback (most recent call last):\nRuntimeError: FlashAttention forward only supports head dimension at most 256\n"
