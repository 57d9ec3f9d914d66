id: tree-training-settings
summary: Tree training needs padded micro-batches of whole blocks
frameworks: {areal: '>=0.5.2'}
let:
  cap: cfg.actor.mb_spec.max_tokens_per_mb
  block: lcm(128, actor.tp)
title: Tree training needs padded micro-batches of whole blocks
explanation: >-
  Its attention masks work on blocks of 128 tokens, so micro-batches must be padded to a token limit that is a
  multiple of that, and a sequence cannot be split over GPUs.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is tree training on?
      when: cfg.actor.enable_tree_training
    - ask: Is a requirement unmet?
      when: not cfg.actor.pad_to_maximum or not cap or cap % block != 0 or actor.sp > 1
log:
  severity: error
  signatures:
    - {text: No padding is not supported for tree training}
    - {text: must be a positive value for tree training}
    - text: max_tokens_per_tree
      pattern: must be a multiple of
    - {text: Tree training currently cannot be enabled}
    - {text: Context parallelism is not supported in tree training}
fixes:
  - title: Pad to whole blocks, without context parallelism
    safety: safe
    set:
      cfg.actor.pad_to_maximum: true
      cfg.actor.mb_spec.max_tokens_per_mb: ceil((cap or lengths.total) / block) * block
    changes: actor.change('sp', 1) if actor.sp > 1 else []
  - title: Train without the tree
    safety: safe
    set: {cfg.actor.enable_tree_training: false}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/models/tree_attn/tree.py
examples:
  - {fires: error, framework: areal, set: {actor.enable_tree_training: true}}
  - fires: false
    framework: areal
    set: {actor.enable_tree_training: true, actor.pad_to_maximum: true}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: No padding is not supported for tree training.
