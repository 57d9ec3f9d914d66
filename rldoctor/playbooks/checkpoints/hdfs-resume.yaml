id: hdfs-resume
summary: The job would resume from HDFS, which verl does not implement
frameworks: {verl: ""}
let:
  run: verl.setup(job)
title: "trainer.default_hdfs_dir is set, and verl cannot {'copy checkpoints to' if otherwise(hit.phase == 'save', False) else 'resume from'} it"
explanation: >-
  Unless resuming is off, the trainer fails after the models have loaded. Older releases also copy each checkpoint there,
  which fails for a plain local path such as their default.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is an HDFS folder set while resuming is on?
      when: "cfg.trainer.default_hdfs_dir is not None and cfg.trainer.resume_mode != 'disable' and run.trainer == 'v0'"
log:
  severity: error
  signatures:
    - {text: "load from hdfs is not implemented yet"}
    - {text: "local variable 'global_step_folder'"}
    - {text: "hdfs_io.copy(", pattern: hdfs_path}
fixes:
  - title: "Keep checkpoints in default_local_dir only"
    safety: safe
    set: {cfg.trainer.default_hdfs_dir: null}
sources:
  - https://github.com/verl-project/verl/pull/199
  - https://github.com/verl-project/verl/issues/250
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py"
examples:
  - {fires: error, framework: verl, version: "0.6.1", set: {trainer.default_hdfs_dir: runs/copy}}
  - {fires: false, framework: verl, version: "0.6.1", set: {trainer.default_hdfs_dir: runs/copy, trainer.resume_mode: disable}}
  - {fires: error, framework: verl, version: "0.2", set: {trainer.default_hdfs_dir: runs/copy}}
