id: lora-adapter-count
summary: Trinity trains exactly one LoRA adapter
frameworks: {trinity: '>=0.3.1'}
title: Trinity trains exactly one LoRA adapter
explanation: model.lora_configs is a list, but may hold only one entry. Leave it out to train all weights.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are there none, or several?
      when: cfg.model.lora_configs is not None and len(cfg.model.lora_configs) != 1
log:
  severity: error
  signatures:
    - {text: Only one lora adapter is supported}
fixes:
  - title: Keep the first
    safety: changes-training
    set: {cfg.model.lora_configs: 'cfg.model.lora_configs[:1] or None'}
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - fires: error
    framework: trinity
    set: {model.lora_configs: [{name: a}, {name: b}]}
  - {fires: false, framework: trinity, set: {model.lora_configs: [{name: a}]}}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: Only one lora adapter is supported for now.
