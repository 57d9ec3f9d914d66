id: lora-with-async-vllm
summary: This verl release cannot send LoRA weights to vLLM's async server
frameworks: {verl: '>=0.4,<0.6'}
title: LoRA does not work with async vLLM rollout before verl 0.6
explanation: >-
  The weight sync adds the adapter through llm_engine, which only the synchronous engine has, and the async server is
  started without LoRA.
priority: 3
config:
  severity: warning
  steps:
    - ask: Does the rollout run as an async vLLM server?
      when: cfg.actor_rollout_ref.rollout.mode == 'async' and rollout.backend == 'vllm'
    - ask: Does an FSDP actor train LoRA?
      when: actor.lora_rank > 0 and actor.backend in ('fsdp', 'fsdp2')
log:
  severity: error
  signatures:
    - text: has no attribute 'llm_engine'
  steps:
    - ask: Was it adding an adapter?
      when: crash.mentions(job, 'add_lora')
fixes:
  - title: Generate synchronously
    safety: safe
    when: not otherwise(cfg.actor_rollout_ref.rollout.multi_turn.enable, False)
    tradeoff: Agent loops and tools need the async mode.
    set: {cfg.actor_rollout_ref.rollout.mode: "'sync'"}
  - title: Upgrade verl to 0.6, or train without LoRA
    safety: manual
sources:
  - https://github.com/verl-project/verl/issues/3271
  - https://github.com/verl-project/verl/blob/v0.5.0/verl/workers/sharding_manager/fsdp_vllm.py
examples:
  - fires: warning
    framework: verl
    version: '0.5'
    set: {actor_rollout_ref.rollout.mode: async, data.return_raw_chat: true, actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.load_format: safetensors}
    changes: {actor_rollout_ref.rollout.mode: sync}
  - fires: false
    framework: verl
    version: '0.6'
    set: {actor_rollout_ref.rollout.mode: async, data.return_raw_chat: true, actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.load_format: safetensors}
  - fires: error
    framework: verl
    version: '0.5'
    set: {actor_rollout_ref.rollout.mode: async, data.return_raw_chat: true, actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.load_format: safetensors}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/sharding_manager/fsdp_vllm.py", line 40, in run
          self.inference_engine.llm_engine.add_lora(lora_reqest)
      AttributeError: 'Worker' object has no attribute 'llm_engine'
