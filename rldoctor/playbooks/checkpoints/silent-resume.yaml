id: silent-resume
summary: The job resumed from a checkpoint that it found under the experiment's name
frameworks: {easyr1: ">=0.3.2", verl: ">=0.2"}
priority: -4
title: "The run resumed from {hit.path}"
explanation: >-
  {'trainer.resume_mode is auto' if job.runs('verl') else 'trainer.find_last_checkpoint is on'} by default, so reusing an experiment name continues the old run with its weights,
  step count and place in the data.
keys: "['trainer.resume_mode' if job.runs('verl') else 'trainer.find_last_checkpoint', 'trainer.experiment_name']"
log:
  severity: note
  signatures:
    - {text: "Found latest checkpoint:", pattern: 'checkpoint: (?P<path>\S+), will resume'}
    - {text: "Found checkpoint: ", pattern: '(?P<path>\S+global_step_\d+)'}
  steps:
    - ask: Was no checkpoint named?
      when: otherwise(saving.resumes_unasked(job), True)
fixes:
  - title: For a fresh run, use a new name
    safety: manual
    steps: ["Change trainer.experiment_name. Turning resuming off would overwrite the old checkpoints."]
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/utils/checkpoint/checkpoint_manager.py
examples:
  - fires: note
    framework: easyr1
    log: "(Runner pid=7) Found latest checkpoint: /ckpt/a/global_step_20, will resume from it. Turn off `find_last_checkpoint` to disable it.\n"
  - {fires: false, framework: easyr1, log: "(Runner pid=7) Total training steps: 30\n"}
  - {fires: note, framework: verl, log: "Found checkpoint: %s /ckpt/a/global_step_20\n"}
