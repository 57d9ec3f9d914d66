id: required-key
summary: A key that has no default is not set
each: {item: "keys.items(job, keys.missing_keys(job))"}
let:
  logged: key_messages.missing_value(job, hit)
  problem: otherwise(logged, None) or item
title: "{problem.title}"
explanation: >-
  The job stops when it first needs the value. {problem.detail}
keys: problem.keys
priority: -5
config:
  severity: item.severity
  stops_at: start-up
  steps:
    - ask: Is a key without a default left unset?
      when: item is not None
log:
  severity: error
  signatures:
    - text: "Missing mandatory value: "
      pattern: >-
        Missing mandatory value: (?P<name>[\w.]+)
    - text: "has missing mandatory value: "
      pattern: >-
        has missing mandatory value: (?P<name>\w+)
    - text: "the following arguments are required: "
      pattern: >-
        required: --(?P<name>[\w.-]+)
    - text: "' is not in struct"
      pattern: >-
        Key '(?P<name>\w+)' is not in struct
    - text: "Error: Missing key "
      pattern: >-
        Config\w+Error: Missing key (?P<name>\w+)$
  steps:
    - ask: Which key does the message concern?
      when: logged and (not otherwise(item, None) or logged.key in item.keys)
fixes:
  - {title: "{remedy.title}", safety: safe, choose: {remedy: problem.safe}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.guesses}, changes: remedy.changes}
  - title: Give it a value
    safety: manual
    when: not (problem.safe or problem.guesses)
    steps: ["Set {problem.keys} in the config or on the command line."]
sources:
  - https://github.com/omry/omegaconf/blob/v2.3.0/omegaconf/base.py
  - https://github.com/areal-project/AReaL/blob/v2.0.0/areal/api/cli_args.py
examples:
  - fires: error
    framework: verl
    version: 0.6.1
    log: |
      Traceback (most recent call last):
        File "/w/main.py", line 1, in run
      omegaconf.errors.ConfigAttributeError: Key 'ray_init' is not in struct
  - {fires: error, framework: verl, remove: [actor_rollout_ref.rollout.name], changes: {actor_rollout_ref.rollout.name: vllm}}
  - {fires: error, framework: areal, remove: [saver.fileroot]}
  - {fires: error, framework: areal, remove: [train_dataset.type], changes: {train_dataset.type: rl}}
  - {fires: error, framework: areal, remove: [saver], changes: {saver.trial_name: "${trial_name}"}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
      omegaconf.errors.MissingMandatoryValue: Missing mandatory value: actor_rollout_ref.rollout.name
  - {fires: false, framework: verl, version: 0.5.0, remove: [actor_rollout_ref.rollout.name]}
  - {fires: false, framework: areal}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/main_ppo.py", line 9, in run
          if config.reward_model.enable:
      omegaconf.errors.ConfigAttributeError: Missing key enable
          full_key: reward_model.enable
          object_type=dict
