id: padding-computed
summary: Long sequences are trained with their padding
frameworks: {verl: "", easyr1: "", openrlhf: ">=0.5"}
let:
  slow: metrics.slow_in(job, 'passes')
  padded: >-
    not actor.packed and actor.backend in ('fsdp', 'fsdp2', 'deepspeed') and not otherwise(actor.model.linear, None)
    and (actor.pads_to_caps or (job.runs('openrlhf') and (actor.update.micro_batch or 0) > 1 and not lengths.images))
priority: -3
title: >-
  Padding is not removed, so every sequence is computed at {f'the full {lengths.total} tokens' if actor.pads_to_caps else
  'the length of the longest beside it'}
explanation: Time and memory of the update and the log-prob passes then follow the longest lengths, not the real ones.
keys: "[key(actor.packed)]"
config:
  severity: note
  steps:
    - ask: Are long sequences padded, although the model could take them packed?
      when: padded and lengths.total >= 2048
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Are sequences padded, although the model could take them packed?
      when: padded
    - ask: Does a forward or backward pass take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: Remove the padding
    safety: safe
    hold: true
    tradeoff: It needs FlashAttention.
    set: {actor.packed: true}
sources: ["https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst"]
examples:
  - {fires: note, framework: verl, version: 0.6.1, set: {actor_rollout_ref.model.use_remove_padding: false, data.max_response_length: 4096}}
  - {fires: false, framework: verl, version: 0.6.1, set: {data.max_response_length: 4096}}
  - {fires: note, framework: openrlhf, version: 0.8.5, base: openrlhf-flat, remove: [packing_samples]}
  - {fires: warning, framework: verl, version: 0.6.1, set: {actor_rollout_ref.model.use_remove_padding: false}, log: "step:2 - timing_s/gen:40 - timing_s/update_actor:900\n"}
