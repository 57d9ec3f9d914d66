id: lora-targets
summary: The LoRA target modules are neither a name nor a list of names
frameworks: {verl: ">=0.7.1"}
let:
  targets: cfg.actor_rollout_ref.model.target_modules
title: "target_modules is {targets}, which names no modules"
explanation: verl takes all-linear, a pattern, or a list of module names such as [q_proj,v_proj].
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is it anything but text or a list of text?
      when: "targets is not None and str(targets) != targets and (str(targets)[0] != '[' or any(str(each) != each for each in targets))"
log:
  severity: error
  title: target_modules names no modules
  signatures:
    - {text: target_modules must be a string or a list}
    - {text: All elements in target_modules list must be strings}
fixes:
  - title: Adapt all linear layers
    safety: changes-training
    set: {cfg.actor_rollout_ref.model.target_modules: "'all-linear'"}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/model.py"
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.model.target_modules: [1, 2]}}
  - {fires: error, framework: verl, set: {actor_rollout_ref.model.target_modules: 8}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.target_modules: [q_proj, v_proj]}}
