id: size-not-a-number
summary: A MindSpeed-RL size is text or null, or a resource is a bare count
frameworks: {mindspeed_rl: ""}
each: {name: mindspeed.unusable_sizes(job)}
title: "{name} takes {'a section with num_npus' if name.endswith('_resource') else 'a whole number'}, not {'null' if cfg[name] is None else [cfg[name]]}"
explanation: The config classes convert nothing, so the validator fails on it with a TypeError that names no key.
keys: "[name]"
priority: 4
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the value of another type?
      when: given(name)
fixes:
  - {title: Write it as a number, safety: safe, when: "str(cfg[name]).isdigit()", changes: "mindspeed.as_size(job, name)"}
  - {title: Remove it, safety: changes-training, when: "not str(cfg[name]).isdigit()", changes: "mindspeed.as_size(job, name)"}
  - {title: Set it to 1, safety: changes-training, when: "name.endswith('micro_batch_size')", set: {"cfg[name]": 1}}
  - {title: Sample 8 responses to each prompt, safety: changes-training, when: "name.endswith('per_prompt')", set: {"cfg[name]": 8}}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/base_config.py
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {actor_config.micro_batch_size: "4"}, changes: {actor_config.micro_batch_size: 4}}
  - {fires: error, framework: mindspeed_rl, set: {actor_config.micro_batch_size: two}}
  - {fires: error, framework: mindspeed_rl, set: {rl_config.n_samples_per_prompt: null}}
  - {fires: error, framework: mindspeed_rl, set: {rl_config.actor_resource: 8}}
  - {fires: false, framework: mindspeed_rl, set: {rl_config.adv_dispatch_size: null}}
