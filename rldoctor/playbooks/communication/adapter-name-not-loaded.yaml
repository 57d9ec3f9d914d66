id: adapter-name-not-loaded
summary: Requests ask SGLang for a LoRA adapter under another name than it was loaded by
frameworks: {areal: ""}
title: Requests name a LoRA adapter that SGLang has not loaded
explanation: >-
  Before 2.0, requests through AReaL's OpenAI client or proxy always ask for default_lora, while the trainer loads the
  adapter as gconfig.lora_name.
keys: "['gconfig.lora_name']"
priority: 2
supersedes: [generation-request-failed]
log:
  severity: error
  signatures:
    - {text: LoRA adapter that has never been loaded}
fixes:
  - title: Keep the adapter's default name
    safety: safe
    when: cfg.gconfig.lora_name != 'default_lora'
    set: {cfg.gconfig.lora_name: "'default_lora'"}
  - {title: "Use AReaL 2.0 or later, which passes gconfig.lora_name on", safety: manual}
sources: ["https://github.com/areal-project/AReaL/commit/a0f3dca20"]
examples:
  - fires: error
    framework: areal
    version: 1.0.4
    set: {gconfig.lora_name: mine}
    log: "ValueError: Got LoRA adapter that has never been loaded: default_lora-v0\n"
    changes: {gconfig.lora_name: default_lora}
  - {fires: false, framework: areal, version: 1.0.4, set: {gconfig.lora_name: mine}}
