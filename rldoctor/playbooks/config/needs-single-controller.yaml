id: needs-single-controller
summary: LoRA and agent workflows do not run under an SPMD launcher
frameworks: {areal: '>=1.0'}
title: LoRA and agent workflows do not run under an SPMD launcher
explanation: >-
  They need the workers that a scheduler starts, and the launchers run the script once on every trainer GPU instead.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is LoRA trained under a launcher?
      when: cfg.actor.use_lora and areal.is_spmd(job)
log:
  severity: error
  signatures:
    - {text: LoRA is only supported in single-controller mode}
    - {text: Proxy workers not supported in SPMD mode}
fixes:
  - title: Run the script directly
    safety: manual
    steps:
      - >-
        Replace `python -m areal.infra.launcher.local train.py` by `python train.py`, and add scheduler.type=local
        (or ray, or slurm).
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/trainer/rl_trainer.py
examples:
  - fires: true
    framework: areal
    base: none
    log: |
      NotImplementedError: Proxy workers not supported in SPMD mode
  - {fires: false, framework: areal}
