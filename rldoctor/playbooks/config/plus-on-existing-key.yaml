id: plus-on-existing-key
summary: An override adds, with +, a key that the config has already
frameworks: {verl: "", areal: "", mindspeed_rl: ""}
each: {item: "keys.items(job, keys.needless_plus(job))"}
let:
  logged: key_messages.needless_plus(job, hit)
  problem: otherwise(logged, None) or item
title: "{problem.title}"
explanation: >-
  A + only adds a key. Scripts written for a version that lacked the key fail this way after an upgrade; ++ works on both.
keys: problem.keys
priority: 5
config:
  severity: item.severity
  stops_at: parsing
  steps:
    - ask: Does a + override name a key that has a value?
      when: item is not None
log:
  severity: error
  signatures:
    - text: "Could not append to config. An item is already at"
      pattern: >-
        already at '(?P<name>[\w.-]+)'
  steps:
    - ask: Which key does the message concern?
      when: logged and (not otherwise(item, None) or logged.key in item.keys)
fixes:
  - {title: "{remedy.title}", safety: safe, choose: {remedy: problem.safe}, changes: remedy.changes}
  - title: Drop the +
    safety: manual
    when: not problem.safe
    steps: ["Write {problem.key}=VALUE, or ++{problem.key}=VALUE."]
sources:
  - https://github.com/facebookresearch/hydra/blob/v1.3.2/hydra/_internal/config_loader_impl.py
examples:
  - fires: error
    framework: verl
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        +trainer.val_before_train=False
  - fires: error
    framework: verl
    base: none
    log: |
      Could not append to config. An item is already at 'trainer.val_before_train'.
  - fires: false
    framework: verl
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        ++trainer.val_before_train=False +trainer.total_training_steps=10
