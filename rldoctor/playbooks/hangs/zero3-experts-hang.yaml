id: zero3-experts-hang
summary: ZeRO-3 gathers the experts of a mixture one by one, and ranks that route differently hang
frameworks: {openrlhf: ">=0.4,<0.8.10"}
title: A mixture of experts can hang under ZeRO-3 in this OpenRLHF release
explanation: >-
  ZeRO-3 gathers each expert's weights when a rank calls it. Ranks whose tokens go to different experts then wait in
  different collectives, until NCCL times out. From 0.8.9.post1 each MoE block is gathered whole (set_z3_leaf_modules).
keys: "[key(actor.zero_stage)]"
priority: 2
config:
  severity: warning
  steps:
    - ask: Is ZeRO-3 used, in a release without leaf modules?
      when: actor.zero_stage == 3 and job.choice.label != '0.8.9.post1'
    - ask: Does the model have experts?
      when: actor.model.experts > 0
fixes:
  - title: Gather each MoE block whole
    safety: manual
    steps:
      - Use OpenRLHF 0.8.10 or later, or call deepspeed.utils.set_z3_leaf_modules with the model's SparseMoeBlock class.
  - {title: Use ZeRO stage 2, safety: safe, hold: true, set: {actor.zero_stage: 2}, tradeoff: Every GPU holds all weights.}
sources: ["https://github.com/OpenRLHF/OpenRLHF/commit/200ee357"]
examples:
  - {fires: warning, framework: openrlhf, base: flat, version: 0.8.5, set: {pretrain: Qwen/Qwen3-30B-A3B}}
  - {fires: false, framework: openrlhf, base: flat, version: 0.8.10, set: {pretrain: Qwen/Qwen3-30B-A3B}}
  - {fires: false, framework: openrlhf, base: flat, version: 0.8.5}
