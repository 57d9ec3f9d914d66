id: megatron-optimizer-format
summary: This Megatron version cannot save the optimizer state in the format that the framework asks for
title: This Megatron version cannot save the optimizer state in the format that the framework asks for
explanation: >-
  Megatron Core dropped flattened ranges after 0.14, and older framework code still asks the distributed optimizer
  for them.
config:
  severity: warning
  steps:
    - ask: Is it an AReaL release that pins such a Megatron and asks for the old format?
      when: job.runs('areal', '>=1.0.4,<2.1') and actor.backend == 'megatron' and not actor.lora_rank
    - ask: Are recovery checkpoints saved, with the optimizer?
      when: >-
        cfg.recover.mode in ('on', 'auto') and not cfg.recover.no_save_optim
        and any([cfg.recover.freq_epochs, cfg.recover.freq_steps, cfg.recover.freq_secs])
log:
  severity: error
  signatures:
    - {text: flattened_range is not supported}
fixes:
  - title: Match the framework and megatron-core
    safety: manual
    steps:
      - >-
        Upgrade the framework to a release that saves dp_reshardable optimizer state, or install the megatron-core
        that it pins.
  - title: Until then, leave the optimizer state out of checkpoints
    safety: changes-training
    tradeoff: A resumed run starts with a fresh optimizer.
    changes: saving.without_optimizer(job)
sources:
  - https://github.com/areal-project/AReaL/pull/1468
examples:
  - {fires: warning, framework: areal, version: 2.0.0, set: {actor.backend: 'megatron:d4', recover.mode: auto, recover.freq_steps: 10}}
  - {fires: false, framework: areal, version: 2.0.0, set: {actor.backend: 'megatron:d4', recover.mode: disabled}}
  - fires: error
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      megatron.core.dist_checkpointing.core.CheckpointingException: ShardedTensor.flattened_range is not supported.
  - fires: false
    framework: verl
    log: |
      local_global_step_folder: ckpt/global_step_20
