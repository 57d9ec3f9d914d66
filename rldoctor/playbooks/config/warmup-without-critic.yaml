id: warmup-without-critic
summary: critic_warmup holds the actor back in a job that has no critic
frameworks: {verl: ""}
title: "trainer.critic_warmup={cfg.trainer.critic_warmup} keeps the actor from training, and there is no critic"
explanation: The actor is not updated before that step, whatever the estimator. The rollouts until then are thrown away.
keys: "['trainer.critic_warmup']"
config:
  severity: warning
  steps:
    - ask: Are steps set aside for a critic that is absent?
      when: cfg.trainer.critic_warmup > 1 and not critic.present and verl.setup(job).stock_entry
fixes:
  - {title: Train the actor from the first step, safety: changes-training, set: {cfg.trainer.critic_warmup: 0}}
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py"]
examples:
  - {fires: warning, framework: verl, set: {trainer.critic_warmup: 20}}
  - {fires: false, framework: verl, base: verl-ppo, set: {trainer.critic_warmup: 20}}
