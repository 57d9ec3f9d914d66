id: megatron-lora
summary: LoRA on Megatron works only with vLLM and megatron-bridge
frameworks: {areal: '>=1.0.3'}
title: LoRA on Megatron works only with vLLM and megatron-bridge
explanation: AReaL refuses a Megatron LoRA actor with an SGLang rollout, and the default mbridge loader has no
  LoRA.
config:
  severity: "'error' if rollout.backend == 'sglang' else 'warning'"
  stops_at: start-up
  steps:
    - ask: Is it LoRA on Megatron?
      when: cfg.actor.use_lora and actor.backend == 'megatron'
    - ask: Is the rollout or the loader another?
      when: rollout.backend == 'sglang' or cfg.actor.megatron.bridge_type != 'megatron-bridge'
log:
  severity: error
  signatures:
    - {text: Megatron actor with LoRA is not supported}
    - {text: LoRA POC currently only supports bridge_type}
keys: "['actor.use_lora', 'actor.backend', 'rollout.backend', 'actor.megatron.bridge_type']"
fixes:
  - title: Use vLLM and megatron-bridge
    safety: safe
    set:
      cfg.rollout.backend: cfg.rollout.backend.replace('sglang', 'vllm')
      cfg.vllm.model: cfg.vllm.model or '${actor.path}'
      cfg.vllm.enable_lora: true
      cfg.actor.megatron.bridge_type: "'megatron-bridge'"
    steps:
      - vLLM must be installed; the sglang section no longer counts.
  - title: Train all weights
    safety: changes-training
    set: {cfg.actor.use_lora: false}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/trainer/rl_trainer.py
  - https://github.com/areal-project/AReaL/blob/main/areal/engine/megatron_engine.py
examples:
  - fires: error
    framework: areal
    set: {actor.backend: 'megatron:d4', actor.use_lora: true}
  - fires: false
    framework: areal
    set:
      actor.backend: megatron:d4
      actor.use_lora: true
      rollout.backend: vllm:d4
      actor.megatron.bridge_type: megatron-bridge
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: Megatron actor with LoRA is not supported with SGLang rollout in RL trainer.
