id: trainer-config-path
summary: trainer.trainer_config_path is no longer read
frameworks: {trinity: '>=0.3.2'}
title: trainer.trainer_config_path is no longer read
explanation: >-
  The verl settings now go inline, under trainer.trainer_config. Releases up to 0.5.2 reject the path, and 0.6
  with a recent verl ignores it.
config:
  severity: "'error' if trinity.is_legacy(job) else 'warning'"
  stops_at: start-up
  steps:
    - ask: Is it the only source?
      when: bool(cfg.trainer.trainer_config_path) and actor.present and not given('trainer.trainer_config')
log:
  severity: error
  signatures:
    - {text: '`trainer_config_path` is deprecated'}
fixes:
  - title: Copy the file's settings under trainer.trainer_config, and delete the path
    safety: manual
  - title: Use Trinity's defaults instead
    safety: changes-training
    remove: [trainer.trainer_config_path]
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - fires: error
    framework: trinity
    version: 0.5.2
    set: {trainer.trainer_config_path: verl.yaml}
  - {fires: warning, framework: trinity, set: {trainer.trainer_config_path: verl.yaml}}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: `trainer_config_path` is deprecated; please use `trainer_config` instead.
  - {fires: false, framework: trinity}
