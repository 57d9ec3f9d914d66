id: lora-resends-base-model
summary: With LoRA, the whole base model is gathered and sent to vLLM again in every step
frameworks: {verl: ">=0.6,<0.7.1"}
let:
  slow: metrics.slow_in(job, 'generation', 'weight_sync')
  resends: >-
    actor.lora_rank and not cfg.actor_rollout_ref.rollout.layered_summon and rollout.backend == 'vllm'
    and actor.backend in ('fsdp', 'fsdp2') and cluster.device == 'gpu'
title: LoRA sends the whole base model to vLLM again in every step
explanation: >-
  vLLM sleeps at level 2 and drops its weights, so each rollout first gathers the base weights through the host. That
  counts as generation time, and can make LoRA several times slower than full training.
keys: "['actor_rollout_ref.rollout.layered_summon']"
priority: 2
config:
  severity: note
  steps:
    - ask: Does the engine drop the base weights of a LoRA model?
      when: resends
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Does the engine drop the base weights of a LoRA model?
      when: resends
    - ask: Does generation take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: Keep the base weights in the engine, and send only the adapter
    safety: safe
    tradeoff: The engine sleeps at level 1, with its weights in host RAM.
    set: {cfg.actor_rollout_ref.rollout.layered_summon: true, cfg.actor_rollout_ref.rollout.load_format: "'safetensors'"}
sources: ["https://github.com/verl-project/verl/issues/4033", "https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/fsdp_workers.py"]
examples:
  - {fires: note, framework: verl, version: 0.6.1, set: {actor_rollout_ref.model.lora_rank: 32}, changes: {actor_rollout_ref.rollout.layered_summon: true}}
  - {fires: false, framework: verl, version: 0.6.1, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.layered_summon: true, actor_rollout_ref.rollout.load_format: safetensors}}
