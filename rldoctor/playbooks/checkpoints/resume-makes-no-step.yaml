id: resume-makes-no-step
summary: The job resumed at the end of an epoch or of training, and has made no step
frameworks: {verl: ''}
let:
  resumed: job.log.resumed_at
  done: "'Total' in hit.text"
title: The job resumed at step {resumed}, the end of {'training' if done else 'an epoch'}, and has made no step
explanation: >-
  {'verl resumes from any checkpoint in its folder, and this one is already at the last step.' if done else 'Before
  0.8 the restored data loader is then already exhausted, so that epoch is skipped. If it was the last, the job
  exits without an error.'}
keys: >-
  [name for name in ['trainer.resume_mode', 'trainer.total_epochs', 'trainer.experiment_name'] if job.accepts(name)]
log:
  severity: warning
  signatures:
    - {text: 'Total training steps: ', pattern: 'steps: (?P<steps>[1-9]\d*)'}
    - {text: 'Size of train dataloader: ', pattern: 'train dataloader: (?P<steps>[1-9]\d*)'}
  steps:
    - ask: Did it resume, with no step or failure since?
      when: resumed and not crash.failed(job) and all([step.step <= resumed for step in job.log.steps])
    - ask: Was that at such an end?
      when: resumed >= hit.steps if done else resumed % hit.steps == 0 and job.runs('verl', '<0.8')
fixes:
  - title: Give it data to train on
    safety: manual
    steps:
      - >-
        {'Choose a new trainer.experiment_name, set trainer.resume_mode=disable, or raise trainer.total_epochs.'
        if done else 'Move data.pt out of the checkpoint, so that the dataloader starts the next epoch, or upgrade
        to verl 0.8.'}
  - title: Start afresh in a new folder
    safety: changes-training
    when: done
    hold: true
    tradeoff: Training starts from the model's own weights, and the old checkpoints stay as they are.
    changes: saving.new_folder(job)
  - title: Train for one more epoch
    safety: changes-training
    hold: true
    when: not otherwise(cfg.trainer.total_training_steps, None)
    set: {cfg.trainer.total_epochs: cfg.trainer.total_epochs + 1}
sources:
  - https://github.com/verl-project/verl/pull/5725
examples:
  - fires: warning
    framework: verl
    version: 0.7.0
    log: |
      Size of train dataloader: 60, Size of val dataloader: 1
      Total training steps: 120
      Setting global step to 60
  - fires: false
    framework: verl
    version: 0.7.0
    log: |
      Size of train dataloader: 60, Size of val dataloader: 1
      Total training steps: 120
      Setting global step to 40
