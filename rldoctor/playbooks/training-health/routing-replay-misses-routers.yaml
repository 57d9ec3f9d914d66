id: routing-replay-misses-routers
summary: Before verl 0.9, router replay does nothing for Qwen3-VL and Qwen3.5 under Megatron-Bridge
frameworks: {verl: ">=0.7.1,<0.9"}
title: Router replay has no effect on this model under Megatron-Bridge
explanation: >-
  The bridge builds the decoder twice, and verl gives the recorded expert routes to the routers of the discarded copy.
  The live ones choose their own experts, so the gap between rollout and trainer stays. The log's "routing replay
  layers" shows twice the number of layers.
keys: "['actor_rollout_ref.actor.megatron.router_replay.mode', 'actor_rollout_ref.actor.megatron.vanilla_mbridge']"
priority: 4
config:
  severity: warning
  steps:
    - ask: Are routes replayed under Megatron-Bridge?
      when: >-
        cfg.actor_rollout_ref.actor.megatron.router_replay.mode != 'disabled'
        and cfg.actor_rollout_ref.actor.megatron.use_mbridge and not cfg.actor_rollout_ref.actor.megatron.vanilla_mbridge
    - ask: Is it a model whose decoder is built twice?
      when: actor.model.model_type.startswith(('qwen3_vl', 'qwen3_5'))
fixes:
  - {title: "Use verl 0.9 or later, which finds the routers in the model", safety: manual}
sources: ["https://github.com/verl-project/verl/commit/c3747cbd7"]
examples:
  - fires: warning
    framework: verl
    base: verl-megatron
    version: 0.8.0
    set: &replay
      actor_rollout_ref.model.path: Qwen/Qwen3.5-35B-A3B
      actor_rollout_ref.actor.megatron.router_replay.mode: R2
      actor_rollout_ref.actor.megatron.vanilla_mbridge: false
  - {fires: false, framework: verl, base: verl-megatron, version: 0.9.0, set: *replay}
