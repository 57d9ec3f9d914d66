id: resume-with-sleeping-engines
summary: Early OpenRLHF cannot resume while its vLLM engines sleep
frameworks: {openrlhf: ">=0.5.8,<0.6.2"}
title: Before OpenRLHF 0.6.2, --load_checkpoint fails together with --vllm_enable_sleep
explanation: >-
  A resumed job first sends the restored weights to vLLM. Up to 0.6.0.post2 it does so without waking the engines, and
  later it tries to wake them through an attribute that is not set yet. A first run, with no checkpoint, is not affected.
keys: "['vllm_enable_sleep', 'load_checkpoint']"
priority: 1
config:
  severity: note
  steps:
    - ask: Does the job resume with engines that sleep?
      when: cfg.load_checkpoint and cfg.vllm_enable_sleep
log:
  severity: error
  signatures:
    - {text: "'ActorModelRayActor' object has no attribute 'vllm_engines'"}
fixes:
  - {title: Use OpenRLHF 0.6.2 or later, safety: manual}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/commit/c3f0776b
  - https://github.com/OpenRLHF/OpenRLHF/commit/30b13345
examples:
  - {fires: note, framework: openrlhf, base: flat, version: 0.6.1, set: {load_checkpoint: true}}
  - {fires: error, framework: openrlhf, base: flat, version: 0.6.1, log: "AttributeError: 'ActorModelRayActor' object has no attribute 'vllm_engines'\n"}
  - {fires: false, framework: openrlhf, base: flat, version: 0.6.2, set: {load_checkpoint: true}}
