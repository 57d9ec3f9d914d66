id: resume-keeps-learning-rate
summary: A resumed run trains at the checkpoint's learning rate, not at the configured one
frameworks: {verl: "", easyr1: ""}
let:
  rates: "[step.values['actor/lr'] for step in job.log.steps if 'actor/lr' in step.values and step.step > job.log.resumed_at]"
title: "The resumed run trains at a learning rate of {rates[-1]:g}, not the configured {algorithm.learning_rate:g}"
explanation: The optimizer and scheduler states in a checkpoint hold the learning rate, and loading them overwrites the new one.
keys: "[key(algorithm.learning_rate)]"
log:
  severity: warning
  steps:
    - ask: Did an FSDP job resume?
      when: job.log.resumed_at and actor.backend in ('fsdp', 'fsdp2')
    - ask: Does it log one steady rate, other than the configured one?
      when: len(rates) > 2 and min(rates) == max(rates) > 0 and abs(rates[-1] / algorithm.learning_rate - 1) > 0.05
      shows: "actor/lr is {rates[-1]:g} in all {len(rates)} steps since step {job.log.resumed_at}"
fixes:
  - title: Load the weights only
    safety: changes-training
    tradeoff: The optimizer and the schedule start afresh. Undo it after the next save.
    set: {cfg.actor_rollout_ref.actor.checkpoint.load_contents: "['model']"}
  - title: Start a new experiment from the checkpoint's weights
    safety: manual
    steps: ["Merge the checkpoint, name it as the model, and choose a new trainer.experiment_name."]
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/checkpoint/fsdp_checkpoint_manager.py"]
examples:
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.actor.optim.lr: 5.0e-7}
    log: &resumed |
      Setting global step to 40
      step:41 - actor/lr:1e-06
      step:42 - actor/lr:1e-06
      step:43 - actor/lr:1e-06
  - {fires: false, framework: verl, log: *resumed}
