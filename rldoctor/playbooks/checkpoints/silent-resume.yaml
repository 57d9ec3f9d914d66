id: silent-resume
summary: The job resumed from a checkpoint that it found under the experiment's name
frameworks: {easyr1: ">=0.3.2", verl: ">=0.2", trinity: ">=0.2.1"}
let:
  switch: >-
    'trainer.resume_mode' if job.runs('verl') else 'continue_from_checkpoint' if job.runs('trinity') else 'trainer.find_last_checkpoint'
priority: -4
title: "The run resumed from {hit.path}"
explanation: >-
  {switch} is {'auto' if job.runs('verl') else 'on'} by default, so reusing an experiment name continues the old run with its weights,
  step count and place in the data.
keys: "[switch, 'name' if job.runs('trinity') else 'trainer.experiment_name']"
log:
  severity: note
  signatures:
    - {text: "Found latest checkpoint:", pattern: 'checkpoint: (?P<path>\S+), will resume'}
    - {text: "Found checkpoint: ", pattern: '(?P<path>\S+global_step_\d+)'}
  steps:
    - ask: Was no checkpoint named?
      when: job.runs('trinity') or otherwise(saving.resumes_unasked(job), True)
fixes:
  - title: For a fresh run, start in a new folder
    safety: changes-training
    hold: true
    when: job.runs('trinity')
    set: {cfg.continue_from_checkpoint: false}
  - title: For a fresh run, use a new name
    safety: manual
    when: not job.runs('trinity')
    steps: ["Change trainer.experiment_name. Turning resuming off would overwrite the old checkpoints."]
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/utils/checkpoint/checkpoint_manager.py
examples:
  - fires: note
    framework: easyr1
    log: "(Runner pid=7) Found latest checkpoint: /ckpt/a/global_step_20, will resume from it. Turn off `find_last_checkpoint` to disable it.\n"
  - {fires: false, framework: easyr1, log: "(Runner pid=7) Total training steps: 30\n"}
  - {fires: note, framework: verl, log: "Found checkpoint: %s /ckpt/a/global_step_20\n"}
  - {fires: note, framework: trinity, log: "Found checkpoint: %s /ckpt/a/global_step_20\n", changes: {continue_from_checkpoint: false}}
