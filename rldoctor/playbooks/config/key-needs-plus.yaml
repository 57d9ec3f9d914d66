id: key-needs-plus
summary: An override of a valid key that the YAML lacks has no +
frameworks: {verl: "", areal: "", mindspeed_rl: ""}
each: {item: "keys.items(job, keys.missing_plus(job))"}
let:
  logged: key_messages.missing_plus(job, hit)
  problem: otherwise(logged, None) or item
title: "{problem.title}"
explanation: >-
  The framework reads this key, but Hydra overrides only what its YAML files declare.
keys: problem.keys
priority: 5
config:
  severity: item.severity
  stops_at: parsing
  steps:
    - ask: Does an override without + name a key that no YAML file has?
      when: item is not None
log:
  severity: error
  signatures:
    - text: "Could not override '"
      pattern: >-
        Could not override '(?P<name>[\w.-]+)'\.(?! No match)
  steps:
    - ask: Which key does the message concern?
      when: logged and (not otherwise(item, None) or logged.key in item.keys)
fixes:
  - {title: "{remedy.title}", safety: safe, choose: {remedy: problem.safe}, changes: remedy.changes}
sources:
  - https://github.com/facebookresearch/hydra/blob/v1.3.2/hydra/_internal/config_loader_impl.py
examples:
  - fires: error
    framework: verl
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        actor_rollout_ref.rollout.engine_kwargs.vllm.swap_space=4
  - fires: error
    framework: areal
    base: none
    log: |
      hydra.errors.ConfigCompositionException: Could not override 'ref.offload'.
      To append to your config use +ref.offload=true
  - fires: false
    framework: verl
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        +actor_rollout_ref.rollout.engine_kwargs.vllm.swap_space=4
