id: last-steps-not-saved
summary: verl 0.1 and its forks stop one step early and save nothing at the end
frameworks: {verl: "<0.2"}
let:
  planned: cfg.trainer.total_training_steps
  last: planned - 1
  lost: last % checkpoints.every
title: >-
  {f'The run ends at step {last}, before its first checkpoint' if lost == last else
  f'The run ends at step {last}, and its last checkpoint is that of step {last - lost}'}
explanation: >-
  Before verl 0.2, and so in TinyZero and Search-R1, weights are saved only at multiples of trainer.save_freq
  and not at the end, and the loop stops one step short of the planned {planned}.
keys: "['trainer.save_freq', 'trainer.total_training_steps']"
config:
  severity: "'warning' if lost == last else 'note'"
  steps:
    - ask: Does a job that trains and saves count its steps?
      when: planned and planned > 1 and checkpoints.every and not otherwise(cfg.trainer.val_only, False)
    - ask: Is a tenth of the run or more left unsaved?
      when: lost * 10 >= last
fixes:
  - title: Plan {last - lost + checkpoints.every + 1} steps, so that the last one is saved
    safety: changes-training
    when: lost + 1 == checkpoints.every
    set: {cfg.trainer.total_training_steps: last - lost + checkpoints.every + 1}
  - title: Save every {steps} steps
    safety: safe
    choose: {steps: "[n for n in [last // 2, last] if 0 < n < checkpoints.every]"}
    set: {checkpoints.every: steps}
sources:
  - https://github.com/verl-project/verl/pull/260
  - https://github.com/PeterGriffinJin/Search-R1/blob/main/verl/trainer/ppo/ray_trainer.py
examples:
  - {fires: warning, framework: verl, version: "0.1+20250126", set: {trainer.total_training_steps: 100, trainer.save_freq: 100}, changes: {trainer.total_training_steps: 101}}
  - {fires: note, framework: verl, version: "0.1+20250126", set: {trainer.total_training_steps: 180, trainer.save_freq: 100}}
  - {fires: false, framework: verl, version: "0.1+20250126", set: {trainer.total_training_steps: 1005, trainer.save_freq: 100}}
  - {fires: false, framework: verl, version: "0.2", set: {trainer.total_training_steps: 100, trainer.save_freq: 100}}
