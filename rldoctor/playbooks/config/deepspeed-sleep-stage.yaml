id: deepspeed-sleep-stage
summary: OpenRLHF's DeepSpeed sleep needs ZeRO-3
frameworks: {openrlhf: ">=0.6"}
let:
  flags: openrlhf.flags(job)
title: "{flags.spelt('ds.enable_sleep')} needs {flags.spelt('ds.zero_stage')} 3"
explanation: >-
  DeepSpeed up to 0.17.5 can offload only ZeRO-3's state, and OpenRLHF before 0.8.10 refuses other stages with any
  DeepSpeed. It fails after the model has loaded.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does a trainer of another stage sleep?
      when: actor.offload_optimizer and actor.zero_stage != 3
    - ask: Is that unsupported in these versions?
      when: job.runs('openrlhf', '<0.8.10') or satisfies(job.package('deepspeed'), '<=0.17.5')
      shows: "ZeRO stage {actor.zero_stage}"
log:
  severity: error
  signatures:
    - {text: Only Zero stage 3 is currently supported}
fixes:
  - {title: Use ZeRO-3, safety: safe, set: {actor.zero_stage: 3}}
  - {title: Keep the trainer awake, safety: safe, tradeoff: Its state stays on the GPU during generation., set: {actor.offload_optimizer: false}}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/utils/deepspeed/deepspeed_utils.py
examples:
  - {fires: error, framework: openrlhf, base: flat, version: "0.8.5", set: {zero_stage: 2}, changes: {zero_stage: 3}}
  - {fires: false, framework: openrlhf, base: flat, version: "0.8.5", set: {zero_stage: 2, adam_offload: true}}
