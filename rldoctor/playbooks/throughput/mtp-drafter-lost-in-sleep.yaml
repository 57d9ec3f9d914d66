id: mtp-drafter-lost-in-sleep
summary: Before verl 0.9, vLLM loses the weights of its MTP drafter when it sleeps
frameworks: {verl: ">=0.7.1,<0.9"}
title: The MTP drafter's weights are dropped when vLLM sleeps, so its draft tokens may all be rejected
explanation: >-
  Sleep level 2 discards all weights, and the weight sync does not restore those that only the drafter has.
  Speculative decoding can then have an acceptance rate of zero, which makes the rollout slower than without it.
keys: "['actor_rollout_ref.model.mtp.enable_rollout', key(rollout.sleeps)]"
priority: 3
config:
  severity: warning
  steps:
    - ask: Does vLLM draft with multi-token prediction?
      when: cfg.actor_rollout_ref.model.mtp.enable and cfg.actor_rollout_ref.model.mtp.enable_rollout and rollout.backend == 'vllm'
    - ask: Does it drop its weights as it sleeps?
      when: rollout.sleeps and rollout.sleep_level == 2 and rollout.pool == actor.pool
fixes:
  - {title: "Use verl 0.9 or later, which keeps them in host RAM", safety: manual}
  - {title: Decode without drafts, safety: safe, set: {cfg.actor_rollout_ref.model.mtp.enable_rollout: false}}
sources: ["https://github.com/verl-project/verl/commit/0c2d33964"]
examples:
  - fires: warning
    framework: verl
    base: verl-megatron
    version: 0.8.0
    set: &drafts {actor_rollout_ref.model.mtp.enable: true, actor_rollout_ref.model.mtp.enable_rollout: true}
  - {fires: false, framework: verl, base: verl-megatron, version: 0.9.0, set: *drafts}
