id: long-warm-up
summary: The learning rate warms up over many passes through the data
let:
  share: knobs.value(job, 'warm_up_share', 0)
  epochs: knobs.value(job, 'epochs', 1)
  steps: knobs.value(job, 'total_steps', -1)
title: "The learning rate warms up over the first {f'{share * steps:.0f} of {steps} steps' if steps > 0 else f'{share * epochs:.0f} passes through the data'}"
explanation: >-
  The warm-up is a share of the whole planned run, here {share:g} of {f'{steps} steps' if steps > 0 else f'{epochs} epochs'}. Until it ends the rate is near 0
  and the reward hardly moves.
keys: "[knobs.key_of(job, 'warm_up_share'), knobs.key_of(job, 'epochs')]"
priority: 1
config:
  severity: "'warning' if steps <= 0 and share * epochs >= 25 and (not job.runs('verl') or verl.setup(job).stock_entry) else 'note'"
  steps:
    - ask: Does the warm-up last five epochs, or most of a run whose steps are counted?
      when: (share > 0.5 if steps > 0 else share * epochs >= 5) and not otherwise(cfg.trainer.val_only, False)
    - ask: Does no count of steps take its place?
      when: knobs.value(job, 'warm_up_steps', -1) <= 0
fixes:
  - title: Train without warm-up
    safety: changes-training
    changes: knobs.turn(job, 'warm_up_share', 0.0)
  - title: Plan only as many epochs as you will run
    safety: manual
    when: steps <= 0
    steps: ["Lower {knobs.key_of(job, 'epochs')}."]
sources: ["https://github.com/OpenRLHF/OpenRLHF/blob/v0.8.5/openrlhf/trainer/ray/ppo_actor.py", "https://github.com/verl-project/verl/blob/v0.7.0/verl/workers/fsdp_workers.py"]
examples:
  - {fires: warning, framework: openrlhf, set: {train.num_episodes: 10000}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.actor.optim.lr_warmup_steps_ratio: 0.5, trainer.total_epochs: 15}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.optim.lr_warmup_steps_ratio: 0.5, trainer.total_epochs: 15, trainer.total_training_steps: 100}}
  - {fires: false, framework: openrlhf, set: {train.num_episodes: 20}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.optim.lr_warmup_steps_ratio: 0.95, trainer.total_epochs: 30, trainer.val_only: true}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.actor.optim.lr_warmup_steps_ratio: 0.95, trainer.total_training_steps: 305}}
