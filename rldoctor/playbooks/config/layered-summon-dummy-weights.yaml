id: layered-summon-dummy-weights
summary: layered_summon is on while the engine starts with dummy weights
frameworks: {verl: '>=0.4'}
title: layered_summon needs the base model in the engine, but load_format is dummy
explanation: >-
  With layered_summon only the LoRA adapter is sent to the engine. A dummy load format starts it with random weights,
  so verl stops at the first sync.
priority: 2
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is a LoRA adapter summoned layer by layer?
      when: >-
        cfg.actor_rollout_ref.rollout.layered_summon and actor.lora_rank > 0 and actor.backend in ('fsdp', 'fsdp2')
        and rollout.backend == 'vllm' and job.runs('verl', '<0.7')
    - ask: Does the engine start with random weights?
      when: "'dummy' in cfg.actor_rollout_ref.rollout.load_format"
log:
  severity: error
  signatures:
    - text: To use layered_summon, you must make sure
fixes:
  - title: Load the base model from its safetensors files
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.load_format: "'safetensors'"}
sources:
  - https://github.com/verl-project/verl/blob/main/docs/advance/ppo_lora.rst
  - https://github.com/verl-project/verl/blob/v0.7.1/verl/utils/fsdp_utils.py
examples:
  - fires: error
    framework: verl
    version: 0.5.0
    set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.layered_summon: true}
  - fires: false
    framework: verl
    version: 0.5.0
    set:
      actor_rollout_ref.model.lora_rank: 32
      actor_rollout_ref.rollout.layered_summon: true
      actor_rollout_ref.rollout.load_format: safetensors
