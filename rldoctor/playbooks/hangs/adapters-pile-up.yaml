id: adapters-pile-up
summary: AReaL 1.0 loads a new LoRA adapter into SGLang at every step and unloads none
frameworks: {areal: ">=1.0,<2.0"}
title: SGLang keeps the LoRA adapter of every step
explanation: >-
  Each step's adapter is loaded under a new name, and the old ones stay. The server's memory creeps up, and after tens
  of steps the weight update can stall until it times out. 2.0 unloads the old ones.
keys: "['actor.use_lora', key(rollout.backend)]"
priority: 1
config:
  severity: note
  steps:
    - ask: Is a LoRA adapter served by SGLang?
      when: actor.lora_rank and rollout.backend == 'sglang'
fixes:
  - {title: "Use AReaL 2.0 or later, or serve with vLLM", safety: manual}
sources: ["https://github.com/areal-project/AReaL/commit/a0f3dca20"]
examples:
  - {fires: note, framework: areal, version: 1.0.4, set: {actor.use_lora: true, rollout.backend: 'sglang:d4'}}
  - {fires: false, framework: areal, version: 2.0.0, set: {actor.use_lora: true, rollout.backend: 'sglang:d4'}}
