id: learning-rate-too-high
summary: All of the actor's weights are trained at a learning rate that suits LoRA or pre-training
title: "The actor's learning rate of {algorithm.learning_rate:g} is {algorithm.learning_rate / 1e-6:.0f} times the usual one"
explanation: >-
  RL on all weights usually runs near 1e-6. At this rate a few updates move the policy far from what it sampled, and
  KL and entropy explode.
priority: 2
config:
  severity: "'warning' if algorithm.learning_rate >= 1e-4 else 'note'"
  steps:
    - ask: Is the learning rate 3e-5 or more?
      when: actor.present and algorithm.learning_rate >= 3e-5
    - ask: Are all weights trained, on samples of the policy?
      when: not actor.lora_rank and rollout.present
      shows: "learning rate {algorithm.learning_rate:g}, without LoRA"
fixes:
  - title: Train at 1e-6
    safety: changes-training
    set: {algorithm.learning_rate: 1.0e-6}
sources: ["https://github.com/verl-project/verl/blob/main/docs/advance/ppo_lora.rst", "https://github.com/verl-project/verl/blob/main/verl/trainer/config/actor/actor.yaml"]
examples:
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.optim.lr: 0.001}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.optim.lr: 0.0002, actor_rollout_ref.model.lora_rank: 32}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.actor.optim.lr: 5.0e-5}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.optim.lr: 1.0e-5}}
