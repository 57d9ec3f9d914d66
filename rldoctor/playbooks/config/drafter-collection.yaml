id: drafter-collection
summary: A setting rules out collecting hidden states from the actor
frameworks: {speco: ""}
let:
  conflicts: >-
    [name for name in ('actor_rollout_ref.rollout.drafter.training.collect_hidden_states_from_sgl', 'actor_rollout_ref.rollout.drafter.training.use_logits') if cfg[name]]
    + ['actor_rollout_ref.actor.strategy'] * (actor.backend not in ('fsdp', 'fsdp2', 'veomni'))
each: {conflict: "conflicts if speco.collects_from_actor(job) else []"}
title: "collect_hidden_states_from_old_logprob does not work with {conflict.split('.')[-1]}={cfg[conflict]}"
explanation: SpeCo checks this only when the first rollout is done, and then stops.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the conflicting setting on?
      when: cfg[conflict]
log:
  severity: error
  title: A setting rules out collect_hidden_states_from_old_logprob
  signatures:
    - {text: SPECO old-logprob hidden collection, pattern: 'collection (currently )?(requires|supports)'}
fixes:
  - title: "Turn {conflict.split('.')[-1]} off"
    safety: safe
    when: not conflict.endswith('strategy')
    set: {"cfg[conflict]": false}
  - title: Collect from SGLang, or train the actor with FSDP or VeOmni
    safety: manual
    when: conflict.endswith('strategy')
    steps: ["With a Megatron actor, use rollout.name=sglang and collect_hidden_states_from_sgl in place of the old log-prob pass."]
  - title: Change the setting that the message names
    safety: manual
    when: not fired('config')
    steps: ["Collecting from the old log-prob pass needs collect_hidden_states_from_sgl and use_logits off, and an FSDP or VeOmni actor."]
sources:
  - "https://github.com/verl-project/verl-SpeCo/blob/333b754/verl_speco/trainer/speco_ray_trainer.py"
examples:
  - {fires: error, framework: speco, set: {actor_rollout_ref.rollout.drafter.training.collect_hidden_states_from_sgl: true}, changes: {actor_rollout_ref.rollout.drafter.training.collect_hidden_states_from_sgl: false}}
  - {fires: error, framework: speco, set: {actor_rollout_ref.rollout.drafter.training.use_logits: true}}
  - {fires: false, framework: speco}
  - fires: error
    framework: speco
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: SPECO old-logprob hidden collection currently supports use_logits=false only
