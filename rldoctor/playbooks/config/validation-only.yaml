id: validation-only
summary: The job validates once and exits, without training
frameworks: {verl: "", easyr1: ""}
title: With trainer.val_only, the job validates once and exits without training
explanation: >-
  It ends with no error after the first validation, and saves no checkpoint. That is right for an evaluation, and
  surprises where a training script was copied from one.
priority: 1
config:
  severity: note
  steps:
    - ask: Does the job end after the validation that precedes training?
      when: cfg.trainer.val_only is True and otherwise(cfg.trainer.val_before_train, True)
    - ask: Does the script ask for checkpoints, as one that trains does?
      when: checkpoints.every and given(key(checkpoints.every))
fixes:
  - {title: Train after the validation, safety: changes-training, set: {cfg.trainer.val_only: false}}
sources: ["https://github.com/PeterGriffinJin/Search-R1/blob/main/verl/trainer/ppo/ray_trainer.py"]
examples:
  - {fires: note, framework: verl, set: {trainer.val_only: true}, changes: {trainer.val_only: false}}
  - {fires: false, framework: verl, set: {trainer.val_only: true, trainer.save_freq: -1}}
  - {fires: false, framework: verl}
