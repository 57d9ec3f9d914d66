id: model-entry-undefined
summary: A MindSpeed-RL role names a model entry that the config does not define
frameworks: {mindspeed_rl: ""}
let:
  undefined: mindspeed.undefined_models(job)
title: "{undefined[0]} names {cfg[undefined[0]]}, and the config defines only {mindspeed.model_entries(job)}"
explanation: A role's model is looked up under `model`, which the defaults list fills from configs/model/.
keys: undefined
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does a role name another entry?
      when: mindspeed.config(job).written('model') in undefined
fixes:
  - title: "Use {entry}"
    safety: changes-training
    choose: {entry: mindspeed.model_entries(job)}
    set: {"cfg[mindspeed.config(job).written('model')]": entry}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/base_config.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {actor_config.model: qwen3_8b}, changes: {actor_config.model: qwen25_7b}}
  - {fires: false, framework: mindspeed_rl}
