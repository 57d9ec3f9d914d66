id: layered-summon-skips-layers
summary: Before verl 0.6, layered_summon misses the LoRA weights of a vision-language model
frameworks: {verl: ">=0.4,<0.6"}
title: With layered_summon, the adapter of a vision-language model does not reach the rollout
explanation: >-
  It looks for the layers under model.layers, and from transformers 4.52 such a model keeps them under
  model.language_model.layers. The engine then samples without the adapter, so the reward stays flat.
priority: 6
config:
  severity: warning
  steps:
    - ask: Is a vision model's adapter gathered layer by layer?
      when: actor.lora_rank and cfg.actor_rollout_ref.rollout.layered_summon and actor.model.vision
    - ask: May transformers be 4.52 or later?
      when: otherwise(satisfies(job.package('transformers'), '>=4.52'), True)
fixes:
  - title: Gather the adapter in one piece
    safety: changes-training
    tradeoff: The weight sync needs more GPU memory.
    set: {cfg.actor_rollout_ref.rollout.layered_summon: false}
  - {title: Upgrade to verl 0.6 or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/53b68c638"]
examples:
  - {fires: warning, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct, actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.layered_summon: true, actor_rollout_ref.rollout.load_format: safetensors}}
  - {fires: false, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.layered_summon: true}}
