id: stop-settings-not-sent
summary: AReaL before 2.0 does not send stop strings or the frequency penalty to vLLM
frameworks: {areal: ">=0.3.4,<2.0"}
let:
  lost: "[name for name in ['gconfig.stop', 'gconfig.frequency_penalty'] if cfg[name]]"
title: "vLLM never gets {words.listed(lost)}"
explanation: >-
  Before 2.0 only requests to SGLang carry these. With vLLM, generation runs past the stop strings and repeats freely.
keys: lost + [key(rollout.backend)]
priority: 1
config:
  severity: warning
  steps:
    - ask: Is one of them set?
      when: bool(lost)
    - ask: Is the engine vLLM?
      when: rollout.backend == 'vllm'
fixes:
  - {title: "Use AReaL 2.0 or later, or serve with SGLang", safety: manual}
sources: ["https://github.com/areal-project/AReaL/commit/37645dd10"]
examples:
  - {fires: warning, framework: areal, version: 1.0.4, set: {rollout.backend: 'vllm:d4', gconfig.stop: ['</answer>']}}
  - {fires: false, framework: areal, version: 1.0.4, set: {rollout.backend: 'sglang:d4', gconfig.stop: ['</answer>']}}
