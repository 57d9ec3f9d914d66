id: zero3-freezes-hybrid-layers
summary: OpenRLHF marks the layers of hybrid models as ZeRO-3 leaves, which drops most of their gradients
frameworks: {openrlhf: ">=0.9.6,<0.11"}
title: Under ZeRO-3 most weights of this hybrid model get no gradient, and stay frozen
explanation: >-
  Layers that differ in their attention, as those of Qwen3.5 do, are marked with set_z3_leaf_modules. Their inner
  parameters then silently lose their gradients, so the job runs and the model hardly changes.
priority: 3
config:
  severity: warning
  steps:
    - ask: Is ZeRO-3 used?
      when: actor.zero_stage == 3
    - ask: Is the model a Qwen3.5?
      when: actor.model.model_type.startswith('qwen3_5')
fixes:
  - {title: Upgrade to OpenRLHF 0.11 or later, safety: manual}
  - {title: Use ZeRO stage 2, safety: safe, hold: true, set: {actor.zero_stage: 2}, tradeoff: Every GPU holds all weights.}
sources: ["https://github.com/OpenRLHF/OpenRLHF/commit/3f0c253d"]
examples:
  - {fires: warning, framework: openrlhf, version: 0.10.4, set: {actor.model_name_or_path: Qwen/Qwen3.5-9B}}
  - {fires: false, framework: openrlhf, version: 0.11.0, set: {actor.model_name_or_path: Qwen/Qwen3.5-9B}}
