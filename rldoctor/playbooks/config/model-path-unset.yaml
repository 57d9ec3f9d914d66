id: model-path-unset
summary: An EasyR1 role has no model
frameworks: {easyr1: ""}
each: {role: "[role for role in job.trainers if role.trains]"}
title: "{key(role.model_path)} is not set"
explanation: "The {role} has no default model and takes none from another role, so loading its tokenizer fails."
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the path empty?
      when: not role.model_path
fixes:
  - title: Start the critic from the actor's model
    safety: changes-training
    when: actor.model_path
    set: {role.model_path: actor.model_path}
  - {title: Name the model, safety: manual, when: not actor.model_path, steps: ["Set {key(role.model_path)} to a folder or hub name."]}
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/workers/actor/config.py
  - https://github.com/hiyouga/EasyR1/blob/main/verl/workers/fsdp_workers.py
examples:
  - fires: error
    framework: easyr1
    set: {algorithm.adv_estimator: gae}
    changes: {worker.critic.model.model_path: Qwen/Qwen2.5-7B-Instruct}
  - {fires: false, framework: easyr1}
