id: vision-model-limits
summary: AReaL cannot train this model with these settings
frameworks: {areal: ''}
title: AReaL cannot train this model with these settings
explanation: >-
  Vision models need bfloat16 and pretrained weights. On Megatron they, and models that need padded batches such
  as Qwen3.5, allow no context parallelism.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does the actor compute in float16, or start from random weights?
      when: job.runs('areal', '>=0.5.1') and (actor.dtype == 'fp16' or cfg.actor.init_from_scratch)
    - ask: Does FSDP load a Qwen vision model?
      when: actor.backend in ('fsdp', 'fsdp2') and actor.model.model_type in ('qwen2_vl', 'qwen2_5_vl', 'qwen3_vl')
log:
  severity: error
  signatures:
    - {text: Vision models do not support}
    - {text: Context parallel (CP > 1) is not supported}
fixes:
  - title: Compute in bfloat16
    safety: changes-training
    when: actor.dtype == 'fp16' if fired('config') else 'float16' in hit.text
    set: {cfg.actor.dtype: "'bfloat16'"}
  - title: Load the pretrained weights
    safety: changes-training
    when: cfg.actor.init_from_scratch if fired('config') else 'scratch' in hit.text
    set: {cfg.actor.init_from_scratch: false}
  - title: Train without context parallelism
    safety: safe
    when: fired('log') and 'CP > 1' in hit.text
    set: {actor.sp: 1}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/engine/fsdp_engine.py
  - https://github.com/areal-project/AReaL/blob/main/areal/engine/megatron_engine.py
examples:
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: Vision models do not support float16 dtype. Please use bfloat16.
  - fires: false
    framework: areal
    log: |
      Epoch 1/3 Step 5/100 Train step 5/300 done.
  - {fires: error, framework: areal, set: {actor.path: Qwen/Qwen2.5-VL-3B-Instruct, actor.dtype: float16}, changes: {actor.dtype: bfloat16}}
  - {fires: false, framework: areal, set: {actor.dtype: float16}}
