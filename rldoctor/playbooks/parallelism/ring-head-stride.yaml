id: ring-head-stride
summary: Ring attention's head stride does not divide the KV heads
frameworks: {openrlhf: ">=0.5.3"}
let:
  flags: openrlhf.flags(job)
  stride: flags.get('ds.ring_attn_head_stride', 1)
title: "{flags.spelt('ds.ring_attn_head_stride')} {stride} does not divide the model's {actor.model.kv_heads} KV heads"
explanation: Ring attention gathers that many KV heads at a time, and stops at the first forward pass if some are left over.
keys: "[flags.key('ds.ring_attn_head_stride')]"
config:
  severity: error
  steps:
    - ask: Are KV heads left over?
      when: actor.sp > 1 and stride > 1 and actor.model.kv_heads % stride
log:
  severity: error
  title: Ring attention's head stride does not divide the model's KV heads
  signatures:
    - {text: nheads_k % heads_k_stride == 0}
fixes:
  - title: Gather {size} heads at a time
    safety: safe
    choose: {size: "otherwise(arithmetic.divisors_below(actor.model.kv_heads, stride - 1), [1])"}
    changes: flags.set('ds.ring_attn_head_stride', size)
sources: ["https://github.com/OpenRLHF/OpenRLHF/blob/v0.8.5/openrlhf/cli/train_ppo_ray.py"]
examples:
  - {fires: error, framework: openrlhf, set: {ds.ring_attn_size: 2, ds.ring_attn_head_stride: 8}, changes: {ds.ring_attn_head_stride: 4}}
  - {fires: false, framework: openrlhf, set: {ds.ring_attn_size: 2, ds.ring_attn_head_stride: 2}}
