id: scheduler-refuses-minimum
summary: OpenRLHF passes a minimum learning rate to a scheduler that takes none
frameworks: {openrlhf: ">=0.8.5,<0.10.4"}
let:
  names: >-
    ['lr_scheduler'] if has('lr_scheduler') else
    [role.name + '.lr_scheduler' for role in job.trainers if role.trains]
  refusing: "[name for name in names if cfg[name] in ('linear', 'cosine', 'cosine_with_restarts', 'polynomial')]"
title: This OpenRLHF release passes a minimum learning rate to an lr_scheduler that takes none
explanation: >-
  Until 0.10.4 every scheduler is given the argument of cosine_with_min_lr, and the linear, cosine and polynomial ones
  of transformers refuse it.
keys: otherwise(refusing, []) or otherwise(names, [])
supersedes: [library-call-changed]
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is such a scheduler named?
      when: bool(refusing)
log:
  severity: error
  signatures:
    - {text: "got an unexpected keyword argument 'min_lr", pattern: schedule}
fixes:
  - title: Use the default, cosine_with_min_lr
    safety: changes-training
    when: fired('config')
    tradeoff: The rate decays along a cosine, by default to a tenth.
    changes: "[change for name in refusing for change in openrlhf.flags(job).set(name, 'cosine_with_min_lr')]"
  - {title: "Use OpenRLHF 0.10.4 or later, or leave lr_scheduler at its default", safety: manual}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/commit/c3188af3
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.8.11/openrlhf/trainer/ray/ppo_actor.py
examples:
  - {fires: error, framework: openrlhf, version: 0.10.3, set: {actor.lr_scheduler: linear}, changes: {actor.lr_scheduler: cosine_with_min_lr}}
  - {fires: error, framework: openrlhf, base: flat, version: 0.8.11, set: {lr_scheduler: cosine}}
  - {fires: false, framework: openrlhf, base: flat, version: 0.8.11, set: {lr_scheduler: constant}}
  - {fires: false, framework: openrlhf, version: 0.10.4, set: {actor.lr_scheduler: linear}}
