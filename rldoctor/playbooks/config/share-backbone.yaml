id: share-backbone
summary: MindSpeed-RL's share_backbone is on without LoRA, or in DAPO
frameworks: {mindspeed_rl: ">=2.4"}
let:
  in_dapo: mindspeed.config(job).get('stage') == 'ray_dapo'
title: "share_backbone {'cannot be used in DAPO' if otherwise(in_dapo, False) else 'needs LoRA'}"
explanation: >-
  It makes the reference the actor with its adapters off. That needs lora_target_modules, and DAPO has no reference.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is there no LoRA actor, or no reference, to share with?
      when: cfg.rl_config.share_backbone and (not actor.lora_rank or in_dapo)
log:
  severity: error
  signatures:
    - {text: The shared backbone can only be used with LoRA}
    - {text: "'share_backbone' cannot be True"}
fixes:
  - {title: Turn share_backbone off, safety: safe, set: {cfg.rl_config.share_backbone: false}}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {rl_config.share_backbone: true}}
  - {fires: false, framework: mindspeed_rl, set: {rl_config.share_backbone: true, actor_config.lora_target_modules: [linear_qkv]}}
