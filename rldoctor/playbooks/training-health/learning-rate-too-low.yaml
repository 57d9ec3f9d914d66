id: learning-rate-too-low
summary: The learning rate is too low to move the policy, as one for full training is under LoRA
let:
  usual: 1e-5 if actor.lora_rank else 1e-6
title: "A learning rate of {algorithm.learning_rate:g} is {'low for LoRA' if actor.lora_rank else 'too low to learn from'}"
explanation: >-
  {'An adapter starts at zero and needs about ten times the rate of full training, or the reward hardly moves.'
  if actor.lora_rank else 'RL on all weights usually runs near 1e-6.'}
priority: 1
config:
  severity: "'warning' if algorithm.learning_rate < usual / 50 else 'note'"
  steps:
    - ask: Is the rate a tenth of the usual one under LoRA, or less than that without?
      when: actor.present and algorithm.learning_rate <= (1e-6 if actor.lora_rank else 5e-8) and rollout.present
fixes:
  - title: "Train at {usual:g}"
    safety: changes-training
    set: {algorithm.learning_rate: usual}
sources: ["https://github.com/verl-project/verl/blob/main/docs/advance/ppo_lora.rst"]
examples:
  - {fires: note, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32}, changes: {actor_rollout_ref.actor.optim.lr: 1.0e-5}}
  - {fires: warning, framework: easyr1, set: {worker.actor.optim.lr: 0.0}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.actor.optim.lr: 3.0e-6}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.optim.lr: 5.0e-7}}
