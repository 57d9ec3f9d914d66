id: async-batches-unbalanced
summary: OpenRLHF's asynchronous trainer does not balance dynamic batches
frameworks: {openrlhf: ">=0.8.6,<0.8.10"}
title: With --async_train, --use_dynamic_batch gives the ranks unequal numbers of samples
explanation: >-
  Dynamic batching relies on the samples being dealt evenly to the ranks before the update. Until 0.8.10 only the
  synchronous trainer does that, so a rank can run short of samples, and fail or leave the others waiting.
priority: 2
config:
  severity: warning
  steps:
    - ask: Are both on?
      when: cfg.async_train and cfg.use_dynamic_batch
fixes:
  - {title: Use fixed micro-batches, safety: safe, remove: [use_dynamic_batch], tradeoff: Micro-batches are less full.}
  - {title: Use OpenRLHF 0.9.0 or later, safety: manual}
sources: ["https://github.com/OpenRLHF/OpenRLHF/commit/be13dfea"]
examples:
  - {fires: warning, framework: openrlhf, base: flat, version: 0.8.9, set: {async_train: true, use_dynamic_batch: true}, remove: [vllm_enable_sleep]}
  - {fires: false, framework: openrlhf, base: flat, version: 0.8.9, set: {use_dynamic_batch: true}}
