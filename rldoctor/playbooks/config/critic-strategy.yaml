id: critic-strategy
summary: The actor and the critic name different kinds of backend
frameworks: {verl: "<0.6"}
let:
  kinds: "[str(name)[:4] if job.runs('verl', '>=0.3.1') else name for name in (cfg.actor_rollout_ref.actor.strategy, cfg.critic.strategy)]"
title: "actor.strategy is {cfg.actor_rollout_ref.actor.strategy} and critic.strategy is {cfg.critic.strategy}"
explanation: This release picks one kind of worker for both, and stops with a bare AssertionError even when no critic is used.
keys: "['critic.strategy', 'actor_rollout_ref.actor.strategy']"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Do they differ?
      when: kinds[0] != kinds[1] and not verl.wanted_engine(job)
log:
  severity: error
  title: The actor and the critic name different kinds of backend
  signatures:
    - {text: actor.strategy == config.critic.strategy}
    - {text: assert config.critic.strategy in}
fixes:
  - title: Give the critic the actor's strategy
    safety: safe
    set: {cfg.critic.strategy: cfg.actor_rollout_ref.actor.strategy}
sources:
  - "https://github.com/verl-project/verl/blob/v0.5.0/verl/trainer/main_ppo.py"
examples:
  - {fires: error, framework: verl, version: "0.5.0", set: {critic.strategy: megatron}}
  - {fires: false, framework: verl, version: "0.5.0", set: {actor_rollout_ref.actor.strategy: fsdp2}}
