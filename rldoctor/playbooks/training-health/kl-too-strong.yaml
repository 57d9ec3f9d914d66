id: kl-too-strong
summary: The KL term is very heavy, or is applied twice
let:
  twice: job.runs('verl', '>=0.3.1') and cfg.actor_rollout_ref.actor.use_kl_loss and cfg.algorithm.use_kl_in_reward and cfg.actor_rollout_ref.actor.kl_loss_coef > 0 and cfg.algorithm.kl_ctrl.kl_coef > 0
title: >-
  {'The KL to the reference is applied twice: both in the loss and in the reward' if twice else
  f'A KL coefficient of {algorithm.kl_coefficient:g} holds the policy at the reference'}
explanation: The usual weight is 0.001 to 0.04, in one place. A heavier term outweighs a reward between 0 and 1, and learning stalls.
priority: 1
config:
  severity: note
  steps:
    - ask: Is the term applied twice, or heavier than 0.1?
      when: (twice or algorithm.kl_coefficient > 0.1) and ref.present and rollout.present
fixes:
  - title: Keep only the KL loss
    safety: changes-training
    when: twice
    set: {cfg.algorithm.use_kl_in_reward: false}
  - title: Weigh it with 0.01
    safety: changes-training
    when: not twice
    set: {algorithm.kl_coefficient: 0.01}
sources: ["https://github.com/verl-project/verl/blob/v0.4.0/verl/trainer/ppo/ray_trainer.py"]
examples:
  - {fires: note, framework: verl, set: {algorithm.use_kl_in_reward: true}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.actor.kl_loss_coef: 0.5}, changes: {actor_rollout_ref.actor.kl_loss_coef: 0.01}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.kl_loss_coef: 0.04}}
