id: not-an-override
summary: A key is written as a flag, or with no value
frameworks: {verl: ""}
each: {word: "hydra_arguments.not_overrides(job)"}
title: "{word.text} is not an override: Hydra takes key=value"
explanation: Hydra's overrides have no dashes, and a switch needs its value too. It stops before it reads any config.
keys: "[word.key]"
config:
  severity: error
  stops_at: parsing
  steps:
    - ask: Is the argument a key, and no override?
      when: word.key
log:
  severity: error
  title: "An argument is not an override: Hydra takes key=value"
  signatures:
    - {text: "missing EQUAL at '<EOF>'"}
fixes:
  - title: "Write {word.mended}"
    safety: safe
    when: word.edit
    changes: word.edit
  - title: Write it as key=value
    safety: manual
    when: not word.edit
    steps: ["Write {word.key}=VALUE as one argument."]
  - title: Write every argument as key=value
    safety: manual
    when: not fired('config')
    steps: ["Find the argument without \"=\" on the command line; a stray space around \"=\" or inside a list also makes one."]
sources:
  - "https://github.com/facebookresearch/hydra/blob/v1.3.2/hydra/_internal/utils.py"
examples:
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo --trainer.nnodes=2\n"}
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo trainer.val_only\n"}
  - {fires: false, framework: verl, base: megatron}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      hydra.errors.OverrideParseException: missing EQUAL at '<EOF>'
