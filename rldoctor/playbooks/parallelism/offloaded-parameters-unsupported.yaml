id: offloaded-parameters-unsupported
summary: AReaL before 0.5 cannot clip or send parameters that FSDP keeps on the host
frameworks: {areal: "<0.5"}
title: actor.fsdp.offload_params does not work before AReaL 0.5
explanation: Gradient clipping and the weight update run GPU kernels and collectives on tensors that are on the CPU.
priority: 2
config:
  severity: warning
  steps:
    - ask: Does FSDP keep the parameters on the host?
      when: cfg.actor.fsdp.offload_params and actor.backend != 'megatron'
fixes:
  - {title: Keep the parameters on the GPU, safety: safe, hold: true, tradeoff: They take GPU memory., set: {cfg.actor.fsdp.offload_params: false}}
  - {title: Use AReaL 0.5 or later, safety: manual}
sources: ["https://github.com/areal-project/AReaL/commit/df6bd8fb2"]
examples:
  - {fires: warning, framework: areal, base: spmd, version: 0.4.1, set: {actor.fsdp.offload_params: true}}
  - {fires: false, framework: areal, base: spmd, version: 0.5.1, set: {actor.fsdp.offload_params: true}}
