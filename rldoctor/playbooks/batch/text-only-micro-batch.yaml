id: text-only-micro-batch
summary: AReaL's Megatron engine packs a micro-batch without images, which a vision model cannot take
frameworks: {areal: ">=1.0.4"}
title: A micro-batch without images reached the vision-language model in packed form
explanation: >-
  Up to 2.0.0 the engine pads only micro-batches that hold an image. mbridge then fails on the missing attention mask,
  and megatron-bridge computes wrong positions without a message.
keys: "['actor.backend']"
log:
  severity: error
  signatures:
    - {text: "'NoneType' object has no attribute 'sum'"}
  steps:
    - ask: Was it the bridge's attention mask?
      when: crash.passed_through(job, 'mbridge', 'packed_context_parallel')
fixes:
  - {title: "Use AReaL from after 2.0.0, or train text-only data with the fsdp backend", safety: manual}
sources: ["https://github.com/areal-project/AReaL/commit/3cf0dfbd2"]
examples:
  - fires: error
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/mbridge/core/util.py", line 40, in preprocess_packed_seqs
      AttributeError: 'NoneType' object has no attribute 'sum'
  - fires: false
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/w/reward.py", line 40, in score
      AttributeError: 'NoneType' object has no attribute 'sum'
