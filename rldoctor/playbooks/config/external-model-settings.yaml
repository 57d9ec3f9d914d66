id: external-model-settings
summary: An external model can only be benchmarked, by name
frameworks: {trinity: '>=0.5.2'}
let:
  fields: "['model.external_model.' + name for name in ('model_name', 'base_url_env', 'api_key_env')]"
title: An external model can only be benchmarked, by name
explanation: >-
  A model behind another API cannot be trained, so it needs mode bench, and model_name, base_url_env and
  api_key_env under model.external_model.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the model external?
      when: cfg.model.external_model.enable
    - ask: Is the mode wrong, or a field empty?
      when: cfg.model.external_model.enable and (cfg.mode != 'bench' or not all([cfg[name] for name in fields]))
log:
  severity: error
  signatures:
    - {text: External model is only supported in}
    - {text: is required for external engine}
keys: "['mode', 'model.external_model.enable'] + fields"
fixes:
  - title: To benchmark it, set mode to bench and fill in model.external_model
    safety: manual
  - title: Run the local model instead
    safety: changes-training
    set: {cfg.model.external_model.enable: false}
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - {fires: error, framework: trinity, set: {model.external_model.enable: true}}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: External model is only supported in `bench` mode.
  - {fires: false, framework: trinity}
  - {fires: error, framework: trinity, set: {mode: bench, model.external_model: {enable: true, model_name: judge, api_key_env: ''}}}
