id: resume-restarts-schedule
summary: A resumed Megatron run starts its learning rate schedule again
frameworks: {verl: ">=0.4.1"}
title: The resumed run repeats its warm-up, and its learning rate decay starts over
explanation: The Megatron workers always save the scheduler's state, but load it only with use_checkpoint_opt_param_scheduler.
config:
  severity: warning
  steps:
    - ask: Does a Megatron job resume?
      when: actor.backend == 'megatron' and (cfg.trainer.resume_mode == 'resume_path' or otherwise(job.log.resumed_at, 0))
    - ask: Is a schedule with decay left unloaded?
      when: not cfg.actor_rollout_ref.actor.optim.use_checkpoint_opt_param_scheduler and cfg.actor_rollout_ref.actor.optim.lr_decay_style != 'constant'
fixes:
  - title: Load the schedule from the checkpoint
    safety: changes-training
    tradeoff: The checkpoint's learning rate settings then win over the job's.
    set: {cfg.actor_rollout_ref.actor.optim.use_checkpoint_opt_param_scheduler: true}
sources: ["https://github.com/verl-project/verl/pull/7954"]
examples:
  - {fires: warning, framework: verl, base: verl-megatron, set: {actor_rollout_ref.actor.optim.lr_decay_style: cosine}, log: "Setting global step to 40\n"}
  - {fires: false, framework: verl, base: verl-megatron, set: {actor_rollout_ref.actor.optim.lr_decay_style: cosine}}
