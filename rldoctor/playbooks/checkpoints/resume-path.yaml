id: resume-path
summary: The path to resume from does not name one step's folder
frameworks: {verl: ">=0.2", easyr1: ""}
let:
  in_mode: job.runs('verl', '<0.3')
  mode: str(cfg.trainer.resume_mode) if job.runs('verl') else ''
  name: "'trainer.resume_mode' if in_mode else 'trainer.resume_from_path' if job.runs('verl') else 'trainer.load_checkpoint_path'"
  other: job.settings.given['trainer.resume_from_path'].value if given('trainer.resume_from_path') else None
  misplaced: job.runs('verl', '>=0.3') and 'global_step_' in mode
  resumes: >-
    mode not in ('auto', 'disable') and other is not True if in_mode else mode == 'resume_path'
    if job.runs('verl') else cfg[name]
  path: str(cfg[name]) if job.runs('verl') else str(cfg[name]).rstrip('/')
  step: saving.step_folder(path)
title: "{'trainer.resume_mode no longer takes a path' if otherwise(misplaced, False) else name + ' must end in global_step_N'}"
explanation: >-
  The step to resume from is read off the folder's name. Any other folder stops the job after the models have
  loaded{', as does a trailing slash' if job.runs('verl') else '; from 0.3.1, one that does not exist is dropped and training starts over'}.
  {'In verl 0.2 the path goes in resume_mode; from 0.3 that is resume_path, and the path goes in resume_from_path.' if in_mode or otherwise(misplaced, False) else ''}
config:
  severity: "'error' if job.runs('verl') else 'warning'"
  stops_at: start-up
  steps:
    - ask: Does the job resume from a path that ends in something else?
      when: misplaced or resumes and saving.step_folder(path) != path
log:
  severity: error
  signatures:
    - {text: must specify the global_steps}
    - {text: resume ckpt must be str type}
    - {text: "`load_checkpoint_path` should end with"}
    - {text: 'split("global_step_")[-1]'}
    - {text: "split('global_step_')[-1]"}
  steps:
    - ask: Does the job resume from a path?
      when: otherwise(resumes or misplaced, True)
fixes:
  - title: Move the path to trainer.resume_mode
    safety: safe
    when: in_mode and saving.step_folder(other)
    set: {cfg.trainer.resume_mode: saving.step_folder(other), cfg.trainer.resume_from_path: false}
  - title: Name the step's folder
    safety: safe
    when: step and not misplaced
    set: {"cfg[name]": step}
  - title: Move the path to trainer.resume_from_path
    safety: safe
    when: misplaced
    set: {cfg.trainer.resume_mode: "'resume_path'", cfg.trainer.resume_from_path: saving.step_folder(mode)}
  - title: Pick a checkpoint
    safety: manual
    steps: ["Point {name} at the global_step_N folder that holds actor/."]
keys: "[name] + (['trainer.resume_mode'] if job.runs('verl') else [])"
sources:
  - https://github.com/verl-project/verl/issues/2767
  - https://github.com/verl-project/verl/blob/v0.2/verl/trainer/ppo/ray_trainer.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py
  - https://github.com/hiyouga/EasyR1/blob/main/verl/trainer/ray_trainer.py
examples:
  - {fires: error, framework: verl, set: {trainer.resume_mode: resume_path, trainer.resume_from_path: checkpoints/run}}
  - {fires: error, framework: verl, set: {trainer.resume_mode: resume_path, trainer.resume_from_path: run/global_step_40/actor}, changes: {trainer.resume_from_path: run/global_step_40}}
  - {fires: false, framework: verl, set: {trainer.resume_mode: resume_path, trainer.resume_from_path: checkpoints/global_step_40}}
  - fires: warning
    framework: easyr1
    set: {trainer.load_checkpoint_path: ckpt/global_step_20/actor}
    changes: {trainer.load_checkpoint_path: ckpt/global_step_20}
  - {fires: false, framework: easyr1, set: {trainer.load_checkpoint_path: ckpt/global_step_20/}}
  - {fires: error, framework: verl, set: {trainer.resume_mode: resume_path, trainer.resume_from_path: run/global_step_40/}, changes: {trainer.resume_from_path: run/global_step_40}}
  - {fires: error, framework: verl, set: {trainer.resume_mode: run/global_step_40}, changes: {trainer.resume_mode: resume_path, trainer.resume_from_path: run/global_step_40}}
  - {fires: error, framework: verl, version: "0.2", set: {trainer.resume_mode: resume_path, trainer.resume_from_path: run/global_step_40}, changes: {trainer.resume_mode: run/global_step_40}}
  - {fires: false, framework: verl, version: "0.2", set: {trainer.resume_mode: run/global_step_40}}
