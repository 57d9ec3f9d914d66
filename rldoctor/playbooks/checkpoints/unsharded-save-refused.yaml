id: unsharded-save-refused
summary: OpenRLHF 0.7.4 cannot save a model trained with ZeRO stage 1 or 2
frameworks: {openrlhf: "==0.7.4"}
title: OpenRLHF 0.7.4 cannot save the model unless its weights are sharded
explanation: >-
  It gathers the weights with a DeepSpeed call that accepts only ZeRO-3 or tensor parallelism. The job trains, and
  fails when it writes the model in Hugging Face format.
config:
  severity: error
  steps:
    - ask: Is the release known to be one of a few?
      when: len(job.choice.candidates) <= 8
    - ask: Are the weights whole on each GPU?
      when: actor.zero_stage < 3 and actor.tp == 1
log:
  severity: error
  signatures:
    - {text: consolidated_16bit_state_dict is only applicable}
fixes:
  - {title: Use ZeRO stage 3, safety: safe, set: {actor.zero_stage: 3}, tradeoff: Weights are gathered for each pass.}
  - {title: Use OpenRLHF 0.7.5 or later, safety: manual}
sources: ["https://github.com/OpenRLHF/OpenRLHF/commit/c01e2416"]
examples:
  - {fires: error, framework: openrlhf, base: flat, version: 0.7.4, set: {zero_stage: 2}, changes: {zero_stage: 3}}
  - {fires: false, framework: openrlhf, base: flat, version: 0.7.5, set: {zero_stage: 2}}
  - {fires: false, framework: openrlhf, base: flat, version: "0", set: {zero_stage: 2}}
