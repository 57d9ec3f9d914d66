id: resume-failed
summary: Loading the checkpoint to resume from failed
priority: 1
fallback: true
supersedes: [unrecognised-failure]
let:
  root: crash.root(job)
  optimizer: saving.failed_part(job) == 'optimizer'
title: "{'Loading the optimizer state of' if optimizer else 'Resuming from'} a checkpoint failed: {crash.headline(root)}"
explanation: >-
  It came from {crash.location(root)}, and no playbook knows the message. The usual causes are a checkpoint of
  another model, strategy, parallel layout or framework version, and one that was saved in part.
keys: >-
  [name for name in ['trainer.resume_mode', 'trainer.resume_from_path', 'trainer.load_checkpoint_path', 'trainer.default_local_dir',
  'load_checkpoint', 'ckpt.load_enable', 'continue_from_checkpoint', 'recover.mode'] if job.accepts(name)]
log:
  severity: error
  steps:
    - ask: Did a fatal exception come from loading it?
      when: >-
        crash.failed(job) and root.fatal and root.weight == 'ordinary' and crash.passed_through(job, 'load_checkpoint(',
        'load_ckpt(', ' load_checkpoint ', ' _load_checkpoint ')
      cites: crash.cite(root.line) + crash.cite_cascade(job)
fixes:
  - title: Resume without the optimizer state
    safety: changes-training
    when: optimizer
    tradeoff: The weights and the step count are kept, and the optimizer starts afresh.
    changes: saving.resume_without_optimizer(job)
  - title: Resume with the old setup or start afresh
    safety: manual
    steps:
      - Restore the settings and versions that wrote the checkpoint, or try an earlier one.
      - If you did not mean to resume, choose a new experiment name or checkpoint folder.
  - title: Start afresh in a new folder
    safety: changes-training
    hold: true
    tradeoff: Training starts from the model's own weights, and the old checkpoints stay as they are.
    changes: saving.new_folder(job)
sources:
  - https://github.com/verl-project/verl/issues/270
  - https://github.com/verl-project/verl/issues/3164
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/checkpoint/fsdp_checkpoint_manager.py", line 40, in load_checkpoint
      KeyError: 'lr_scheduler'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      KeyError: 'lr_scheduler'
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.actor.checkpoint.load_contents: [model, extra]}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/checkpoint/fsdp_checkpoint_manager.py", line 40, in load_checkpoint
          self.optimizer.load_state_dict(optimizer_state_dict)
      KeyError: 'exp_avg'
