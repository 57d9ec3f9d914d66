id: lora-base-weights-dropped
summary: Between verl 0.5.0 and 0.6, a sleeping vLLM drops the base weights that a LoRA run never sends again
frameworks: {verl: ">=0.5,<0.6"}
title: A checkout between verl 0.5.0 and 0.6 loses LoRA's base weights when vLLM sleeps
explanation: >-
  From 13 August to 12 September 2025, main put vLLM to sleep at level 2, which discards its weights. A LoRA run sends
  only the adapter again, so the rollout samples garbled text from a destroyed base model. The 0.5.0 release itself
  sleeps at level 1 and is not affected.
priority: 1
config:
  severity: note
  steps:
    - ask: Is LoRA served by a vLLM engine that sleeps?
      when: actor.lora_rank and actor.backend in ('fsdp', 'fsdp2') and rollout.backend == 'vllm' and rollout.sleeps
fixes:
  - {title: "Upgrade to verl 0.6, which keeps the base weights or sends them again", safety: manual}
  - title: Keep the engine awake
    safety: safe
    hold: true
    tradeoff: It then holds its GPU memory during training; check the room with rldoctor fit first.
    set: {rollout.sleeps: false}
sources: ["https://github.com/verl-project/verl/commit/65c59c719", "https://github.com/verl-project/verl/commit/b8c6d132a"]
examples:
  - {fires: note, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.lora_rank: 32}}
  - {fires: false, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.free_cache_engine: false}}
  - {fires: false, framework: verl, version: 0.6.0, set: {actor_rollout_ref.model.lora_rank: 32}}
