id: offloaded-parameters-unsupported
summary: Early AReaL cannot clip or send parameters that FSDP keeps on the host
frameworks: {areal: ""}
title: actor.fsdp.offload_params does not work before AReaL 0.5
explanation: Gradient clipping and the weight update run GPU kernels and collectives on tensors that are on the CPU.
keys: "['actor.fsdp.offload_params']"
priority: 2
config:
  severity: warning
  steps:
    - ask: Does FSDP keep the parameters on the host?
      when: cfg.actor.fsdp.offload_params and actor.backend != 'megatron' and job.runs('areal', '<0.5')
log:
  severity: error
  signatures:
    - {text: No backend type associated with device type cpu}
  steps:
    - ask: Did the FSDP engine fail on it?
      when: crash.explains(job, hit) and crash.passed_through(job, 'fsdp')
fixes:
  - {title: Keep the parameters on the GPU, safety: safe, hold: not fired('log'), tradeoff: They take GPU memory., set: {cfg.actor.fsdp.offload_params: false}}
  - {title: Use AReaL 0.5 or later, safety: manual}
sources: ["https://github.com/areal-project/AReaL/commit/df6bd8fb2", "https://github.com/areal-project/AReaL/issues/644"]
examples:
  - {fires: warning, framework: areal, base: spmd, version: 0.4.1, set: {actor.fsdp.offload_params: true}}
  - {fires: false, framework: areal, base: spmd, version: 0.5.1, set: {actor.fsdp.offload_params: true}}
  - fires: error
    framework: areal
    base: none
    log: |
      Traceback (most recent call last):
        File "/AReaL/areal/engine/fsdp_engine.py", line 413, in _update_weights_from_distributed
      RuntimeError: No backend type associated with device type cpu
