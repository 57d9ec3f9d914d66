id: padding-free-architecture
summary: EasyR1's padding-free attention patch does not support the model's architecture
frameworks: {easyr1: ""}
let:
  roles: "[role for role in job.trainers if role.trains and role.packed]"
  unsupported: "[role for role in roles if role.model.model_type not in easyr1.padding_free_models(job)]"
title: "padding_free does not support {unsupported[0].model.model_type} models in this version"
explanation: >-
  Padding-free training patches the model's attention, and the workers refuse an architecture that the patch does not
  list: {easyr1.padding_free_models(job)}. Ulysses depends on the same patch.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is a padding-free model of an unlisted architecture?
      when: unsupported
log:
  severity: error
  title: "worker.actor.padding_free does not support {hit.kind} models in this version"
  signatures:
    - {text: is not supported yet, pattern: 'Model architecture (?P<kind>\S+) is not'}
fixes:
  - title: Train with padding
    safety: safe
    tradeoff: Padding costs time and memory. A newer EasyR1 may support the model.
    set: {actor.packed: false, actor.sp: 1}
    changes: "[critic.change('packed', False), critic.change('sp', 1)] if critic.present else []"
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/models/monkey_patch.py
examples:
  - {fires: error, framework: easyr1, version: "0.3.1", set: {worker.actor.model.model_path: Qwen/Qwen3-VL-4B-Instruct}}
  - {fires: false, framework: easyr1, set: {worker.actor.model.model_path: Qwen/Qwen3-VL-4B-Instruct}}
  - fires: error
    framework: easyr1
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      NotImplementedError: Model architecture phi3 is not supported yet.
  - fires: false
    framework: easyr1
    version: 0.3.3.dev0
    set: {worker.actor.model.model_path: Qwen/Qwen3-VL-4B-Instruct, worker.reward.reward_type: batch}
