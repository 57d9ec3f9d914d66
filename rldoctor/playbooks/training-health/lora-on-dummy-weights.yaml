id: lora-on-dummy-weights
summary: A LoRA adapter is served on an engine that started with random weights
frameworks: {verl: ">=0.4,<0.6"}
title: "LoRA needs load_format=safetensors, and the engine starts with {cfg.actor_rollout_ref.rollout.load_format} weights"
explanation: >-
  After the first step only the adapter is sent. A base weight that the first sync missed stays random, and the rollout
  then writes garbled text. verl's guide calls the setting required.
priority: 2
config:
  severity: note
  steps:
    - ask: Is LoRA served by an engine that loads dummy weights?
      when: actor.lora_rank and 'dummy' in cfg.actor_rollout_ref.rollout.load_format and not cfg.actor_rollout_ref.rollout.layered_summon
fixes:
  - title: Let the engine load the base model itself
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.load_format: "'safetensors'"}
sources: ["https://github.com/verl-project/verl/blob/main/docs/advance/ppo_lora.rst", "https://github.com/verl-project/verl/issues/3149"]
examples:
  - {fires: note, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.lora_rank: 32}}
  - {fires: false, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.load_format: safetensors}}
