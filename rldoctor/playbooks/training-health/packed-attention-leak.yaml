id: packed-attention-leak
summary: Packed sequences attend to each other
frameworks: {areal: '', verl: '>=0.6,<0.9', openrlhf: '>=0.9.3'}
let:
  # For these models AReaL leaves the mask to transformers, which finds the boundaries in the position ids.
  masked: job.runs('areal') and otherwise(actor.model.model_type, '').startswith(('qwen3_moe', 'qwen3_5'))
  plain: job.runs('areal') and cfg.actor.attn_impl in ('sdpa', 'eager') and not masked
title: >-
  Packed sequences leak into each other {'with attn_impl ' + cfg.actor.attn_impl if plain else 'in the linear
  attention of Qwen3.5'}
explanation: >-
  {"AReaL's FSDP engine always packs" if job.runs('areal') else key(actor.packed) + ' packs'} sequences into one row. Only
  flash attention respects their boundaries; sdpa, eager and the linear attention layers of Qwen3.5 carry one sequence
  into the next, so the trainer's log-probs differ from the rollout's.
config:
  severity: warning
  steps:
    - ask: Does transformers run packed sequences?
      when: actor.backend in ('fsdp', 'fsdp2', 'deepspeed') and (cfg.cluster.n_gpus_per_node > 0 if job.runs('areal') else actor.packed)
    - ask: Does attention ignore boundaries?
      when: plain or otherwise(actor.model.model_type, '').startswith('qwen3_5')
fixes:
  - title: Use flash attention
    safety: changes-training
    when: plain
    set: {cfg.actor.attn_impl: "'flash_attention_2'"}
    steps:
      - flash-attn must be installed.
  - title: Train this model with the Megatron backend, which pads it from AReaL 2.0
    safety: manual
    when: job.runs('areal') and not plain
  - title: Train on padded sequences
    safety: changes-training
    when: not job.runs('areal')
    hold: true
    tradeoff: Padding costs time and memory.
    set: {actor.packed: false}
  - {title: "Use verl 0.9 or later, which passes the boundaries on", safety: manual, when: "job.runs('verl')"}
sources:
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/models/transformers/qwen3_5.py
  - https://github.com/huggingface/transformers/pull/46859
  - https://github.com/areal-project/AReaL/blob/main/areal/engine/fsdp_engine.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/models/actor.py
examples:
  - {fires: false, framework: areal, set: {actor.attn_impl: sdpa, actor.path: Qwen/Qwen3-30B-A3B}}
  - {fires: true, framework: areal, set: {actor.attn_impl: sdpa}}
  - fires: false
    framework: areal
    set: {actor.attn_impl: sdpa, actor.backend: 'megatron:d4'}
  - {fires: warning, framework: verl, version: 0.8.0, set: {actor_rollout_ref.model.path: Qwen/Qwen3.5-9B}, changes: {actor_rollout_ref.model.use_remove_padding: false}}
  - {fires: false, framework: verl, version: 0.9.0, set: {actor_rollout_ref.model.path: Qwen/Qwen3.5-9B}}
  - {fires: warning, framework: openrlhf, set: {actor.model_name_or_path: Qwen/Qwen3.5-9B}, changes: {ds.packing_samples: null}}
  - {fires: false, framework: openrlhf}
