id: drafter-layers
summary: SGLang is asked for hidden states of a layer that it captures differently
frameworks: {speco: ""}
let:
  listed: "'actor_rollout_ref.rollout.drafter.training.' + str(cfg.actor_rollout_ref.rollout.drafter.speculative_algorithm).lower() + '_target_layer_ids'"
  last: otherwise(actor.model.layers - 1, -1)
title: "{listed.split('.')[-1]} holds the last layer or the embedding"
explanation: SGLang captures the last layer before the final norm, unlike the other sources of hidden states, so SpeCo refuses it.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does SGLang collect the hidden states?
      when: speco.trains_drafter(job) and cfg.actor_rollout_ref.rollout.drafter.training.collect_hidden_states_from_sgl and not cfg.actor_rollout_ref.rollout.drafter.training.allow_sglang_prenorm_last_layer
    - ask: Is such a layer listed?
      when: any(layer in (-1, last) for layer in cfg[listed] or [])
log:
  severity: error
  title: The drafter's target layers hold the last layer or the embedding
  signatures:
    - {text: "features WITHOUT the target's final norm"}
fixes:
  - title: Collect from the actor's old log-prob pass
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.drafter.training.collect_hidden_states_from_sgl: false, cfg.actor_rollout_ref.rollout.drafter.training.collect_hidden_states_from_old_logprob: true}
sources:
  - "https://github.com/verl-project/verl-SpeCo/blob/333b754/verl_speco/integration/oldlogprob_layer_ids.py"
examples:
  - {fires: error, framework: speco, set: {actor_rollout_ref.rollout.drafter.speculative_algorithm: DFLASH, actor_rollout_ref.rollout.name: sglang, actor_rollout_ref.rollout.drafter.training.collect_hidden_states_from_old_logprob: false, actor_rollout_ref.rollout.drafter.training.collect_hidden_states_from_sgl: true, actor_rollout_ref.rollout.drafter.training.dflash_target_layer_ids: [1, 14, 27]}}
  - {fires: false, framework: speco, set: {actor_rollout_ref.rollout.drafter.speculative_algorithm: DFLASH, actor_rollout_ref.rollout.drafter.training.dflash_target_layer_ids: [1, 14, 27]}}
