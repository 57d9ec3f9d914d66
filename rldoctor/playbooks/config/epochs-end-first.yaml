id: epochs-end-first
summary: The epochs run out before total_training_steps is reached
frameworks: {verl: ""}
let:
  wanted: cfg.trainer.total_training_steps
  epochs: cfg.trainer.total_epochs
title: Training ends after trainer.total_epochs={epochs}, even if total_training_steps={wanted} is not reached
explanation: >-
  The step count only ends a run early. When the epochs run out first, the job exits in silence, without its last
  checkpoint and validation, and with the learning rate schedule unfinished.
keys: "['trainer.total_epochs', 'trainer.total_training_steps']"
priority: -6
config:
  severity: note
  steps:
    - ask: Is a step count set beside a single epoch?
      when: wanted and epochs == 1
    - ask: Is the size of an epoch unknown?
      when: "not (job.case.log and crash.printed(job, 'Size of train dataloader: '))"
log:
  severity: warning
  title: Training ends at step {hit.steps * epochs} of {wanted}, when trainer.total_epochs={epochs} runs out
  signatures:
    - {text: "Size of train dataloader: ", pattern: 'train dataloader: (?P<steps>[1-9]\d*)'}
  steps:
    - ask: Do the epochs hold fewer steps than are asked for?
      when: wanted and hit.steps * epochs < wanted
fixes:
  - title: Allow enough epochs
    safety: changes-training
    set: {cfg.trainer.total_epochs: "ceil(wanted / hit.steps) if fired('log') else max(wanted, 2)"}
sources: ["https://github.com/verl-project/verl/issues/5011"]
examples:
  - {fires: warning, framework: verl, set: {trainer.total_training_steps: 100}, log: "Size of train dataloader: 25, Size of val dataloader: 1\n", changes: {trainer.total_epochs: 4}}
  - {fires: note, framework: verl, set: {trainer.total_training_steps: 100, trainer.total_epochs: 1}}
  - {fires: false, framework: verl, set: {trainer.total_training_steps: 50}, log: "Size of train dataloader: 25, Size of val dataloader: 1\n"}
