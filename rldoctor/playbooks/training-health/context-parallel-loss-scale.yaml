id: context-parallel-loss-scale
summary: Before verl 0.9, context parallelism under Megatron-Bridge leaves a mixture's router loss unscaled
frameworks: {verl: ">=0.7,<0.9"}
title: With context parallelism, the router's auxiliary loss is not divided by the token count
explanation: >-
  Megatron-Bridge then turns on calculate_per_token_loss, and this release gives Megatron no token count. If the model
  has an auxiliary or z-loss, the gradient norm explodes and clipping drowns the policy gradient.
keys: "[key(actor.sp)]"
priority: 2
config:
  severity: note
  steps:
    - ask: Does Megatron-Bridge split sequences?
      when: actor.backend == 'megatron' and actor.sp > 1 and cfg.actor_rollout_ref.actor.megatron.use_mbridge and not cfg.actor_rollout_ref.actor.megatron.vanilla_mbridge
    - ask: Is the model a mixture of experts, with its auxiliary loss left on?
      when: actor.model.experts and otherwise(cfg.actor_rollout_ref.actor.megatron.override_transformer_config.moe_aux_loss_coeff, True)
fixes:
  - {title: "Use verl 0.9 or later", safety: manual}
  - title: Train without context parallelism
    safety: safe
    hold: true
    tradeoff: Each GPU then holds whole sequences; check the room with rldoctor fit first.
    set: {actor.sp: 1}
sources: ["https://github.com/verl-project/verl/pull/6836"]
examples:
  - fires: note
    framework: verl
    version: 0.8.0
    base: verl-megatron
    set: {actor_rollout_ref.model.path: Qwen/Qwen3-30B-A3B, actor_rollout_ref.actor.megatron.context_parallel_size: 2, actor_rollout_ref.actor.megatron.vanilla_mbridge: false}
  - fires: false
    framework: verl
    version: 0.8.0
    base: verl-megatron
    set: {actor_rollout_ref.actor.megatron.context_parallel_size: 2, actor_rollout_ref.actor.megatron.vanilla_mbridge: false}
