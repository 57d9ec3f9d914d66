id: integrated-worker-roles
summary: A MindSpeed-RL config has sections that belong to the other worker mode
frameworks: {mindspeed_rl: ""}
let:
  surplus: mindspeed.surplus_sections(job)
title: "{surplus} cannot be set while use_integrated_worker is {str(cfg.rl_config.use_integrated_worker).lower()}"
explanation: >-
  The integrated worker runs the reference on the actor's NPUs with the actor's config, and has no reward model.
  integrated_mode_config belongs to that mode alone.
keys: "mindspeed.keys_under(job, surplus) + ['rl_config.use_integrated_worker']"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is a section of the other mode set?
      when: surplus
log:
  severity: error
  title: The config has a section that rl_config.use_integrated_worker rules out
  signatures:
    - {text: when use_integrated_worker mode is o}
fixes:
  - title: "Remove {surplus}"
    safety: changes-training
    tradeoff: For roles on NPUs of their own, turn use_integrated_worker off and give each its config and resource.
    changes: mindspeed.removals(surplus)
  - {title: Remove the section that the message names, safety: manual, when: not fired('config')}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
  - https://github.com/Ascend/MindSpeed-RL/blob/master/cli/train_grpo.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {rl_config.reference_resource.num_npus: 8}}
  - {fires: error, framework: mindspeed_rl, set: {ref_config.micro_batch_size: 4}}
  - {fires: false, framework: mindspeed_rl, set: {rl_config.reward_resource: null}}
