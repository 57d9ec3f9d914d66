id: resume-path-ignored
summary: verl is given a checkpoint to resume from, in a place or mode where it does not read it
frameworks: {verl: ">=0.3"}
let:
  step: saving.step_folder(checkpoints.folder)
  named: "'global_step_' in str(cfg.trainer.resume_from_path)"
title: "{'resume_from_path is ignored' if named else 'default_local_dir names one step, where verl looks for no checkpoint'}"
explanation: >-
  verl reads trainer.resume_from_path only with trainer.resume_mode=resume_path. In the default mode it resumes from
  the newest checkpoint in default_local_dir, the parent of the global_step_N folders, or starts afresh.
config:
  severity: "'warning' if named and cfg.trainer.resume_mode == 'auto' else 'note'"
  steps:
    - ask: Is a step named in another mode than resume_path?
      when: named and cfg.trainer.resume_mode in ('auto', 'disable') or cfg.trainer.resume_mode == 'auto' and step == str(checkpoints.folder).rstrip('/')
fixes:
  - {title: Resume from that path, safety: changes-training, when: named, set: {cfg.trainer.resume_mode: "'resume_path'"}}
  - {title: Name the folder above it, safety: changes-training, when: not named, set: {checkpoints.folder: "step.rpartition('/')[0] or '.'"}}
sources:
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py
examples:
  - {fires: warning, framework: verl, set: {trainer.resume_from_path: checkpoints/global_step_40}}
  - {fires: false, framework: verl, set: {trainer.resume_mode: resume_path, trainer.resume_from_path: checkpoints/global_step_40}}
  - {fires: note, framework: verl, set: {trainer.default_local_dir: /ckpt/run/global_step_40}, changes: {trainer.default_local_dir: /ckpt/run}}
