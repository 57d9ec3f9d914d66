id: role-setting-missing
summary: A MindSpeed-RL config lacks a section or size that has no usable default
frameworks: {mindspeed_rl: ""}
let:
  missing: mindspeed.missing_settings(job)
  for_separate_roles: "all(['ref' in key or 'reward' in key for key in missing])"
title: "{missing} must be set"
explanation: >-
  These default to None, and the entry script fails on that with a TypeError or AttributeError that names none of
  them. Without the integrated worker, the reference and reward need their own sections.
keys: "missing + (['rl_config.use_integrated_worker'] if for_separate_roles else [])"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is one of them missing?
      when: missing and not mindspeed.unusable_sizes(job)
fixes:
  - title: Run the reference on the actor's NPUs
    safety: safe
    when: for_separate_roles and not otherwise(cfg.rl_config.reward_resource, None)
    set: {cfg.rl_config.use_integrated_worker: true}
    changes: "mindspeed.removals([key for key in ['ref_config', 'reward_config', 'rl_config.reference_resource'] if given(key)])"
  - title: Use micro-batches of one sequence
    safety: safe
    when: "missing == [mindspeed.config(job).key('micro_batch_size')]"
    changes: mindspeed.config(job).set('micro_batch_size', 1)
  - title: "Use the cluster's {hardware.nodes * hardware.gpus_per_node} NPUs"
    safety: safe
    when: "missing == [key(actor.gpus)] and hardware.nodes"
    set: {actor.gpus: hardware.nodes * hardware.gpus_per_node}
  - title: "Use {count} NPUs"
    safety: changes-training
    when: "missing == [key(actor.gpus)]"
    tradeoff: This is a guess at the cluster's size.
    choose: {count: "[lcm(8, actor.model_parallel, rollout.engine_gpus)]"}
    set: {actor.gpus: count}
  - title: "Set seq_length to the prompt limit of {lengths.prompt}"
    safety: safe
    when: "missing == [mindspeed.config(job).key('seq_length')]"
    changes: mindspeed.config(job).set('seq_length', lengths.prompt)
  - title: "Use {size} prompts per step, one mini-batch"
    safety: changes-training
    when: "missing == [key(batch.prompts)] and given('rl_config.mini_batch_size')"
    choose: {size: "[cfg.rl_config.mini_batch_size]"}
    set: {batch.prompts: size}
  - {title: Add what is missing, safety: manual, steps: ["Give {missing} a value; the files in configs/ show each."]}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/cli/train_grpo.py
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/megatron_config.py
examples:
  - {fires: error, framework: mindspeed_rl, remove: [actor_config.micro_batch_size], changes: {actor_config.micro_batch_size: 1}}
  - {fires: error, framework: mindspeed_rl, set: {rl_config.use_integrated_worker: false}}
  - {fires: false, framework: mindspeed_rl, base: dapo}
