id: validator-lacks-role
summary: A MindSpeed-RL key makes the validator read the config of a role that the entry script does not pass
frameworks: {mindspeed_rl: ">=2.2"}
let:
  critic_keys: >-
    [] if critic.present else
    ['rl_config.critic_resource'] + (['rl_config.kl_dispatch_size'] if job.runs('mindspeed_rl', '>=2.4') else [])
  vision_keys: >-
    ['rl_config.colocate_actor_and_vit'] + (['rl_config.reuse_image_embeds'] if job.runs('mindspeed_rl', '>=2.4') else [])
  offending: "[key for key in critic_keys + ([] if given('vit_config') else vision_keys) if otherwise(cfg[key], None)]"
title: "{offending} needs a role that this job does not have"
explanation: >-
  Only PPO has a critic, and no script in cli/ has a ViT worker. With this set, the validator reads that role's
  config and fails with an AttributeError on None.
keys: mindspeed.keys_under(job, offending)
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is a critic or ViT setting on without that role?
      when: offending
fixes:
  - {title: "Remove {offending}", safety: safe, changes: mindspeed.removals(offending)}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
  - https://github.com/Ascend/MindSpeed-RL/blob/master/cli/train_grpo.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {rl_config.kl_dispatch_size: 64}}
  - {fires: error, framework: mindspeed_rl, set: {rl_config.critic_resource.num_npus: 8}}
  - {fires: error, framework: mindspeed_rl, set: {rl_config.reuse_image_embeds: true}}
  - {fires: false, framework: mindspeed_rl, version: "2.3.0", set: {rl_config.kl_dispatch_size: 64}}
