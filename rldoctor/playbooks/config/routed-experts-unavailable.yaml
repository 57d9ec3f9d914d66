id: routed-experts-unavailable
summary: Routed experts come only from SGLang, for a mixture of experts
frameworks: {areal: '>=1.0'}
title: Routed experts come only from SGLang, for a mixture of experts
explanation: vLLM does not return the experts that it routed to, and a dense model has none.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are they asked of vLLM?
      when: cfg.rollout.return_routed_experts and rollout.backend == 'vllm'
log:
  severity: error
  signatures:
    - {text: return_routed_experts is only supported with SGLang}
    - {text: return_routed_experts is not supported with vLLM}
    - {text: Requested return_routed_experts=True but received None}
fixes:
  - title: Do not ask for them
    safety: changes-training
    set: {cfg.rollout.return_routed_experts: false}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/trainer/rl_trainer.py
examples:
  - fires: error
    framework: areal
    set: {rollout.return_routed_experts: true, rollout.backend: 'vllm:d4'}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: return_routed_experts is only supported with SGLang backend.
  - {fires: false, framework: areal}
