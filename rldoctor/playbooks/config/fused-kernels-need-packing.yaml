id: fused-kernels-need-packing
summary: Before verl 0.9, the FSDP engine cannot run fused kernels on padded sequences
frameworks: {verl: ">=0.7,<0.9"}
let:
  clash: actor.backend in ('fsdp', 'fsdp2') and cfg.actor_rollout_ref.model.use_fused_kernels and not actor.packed
title: use_fused_kernels=True needs use_remove_padding=True in this release
explanation: >-
  On padded sequences the fused head returns dense log-probs where the trainer expects one row of all tokens, so the
  first log-prob pass ends in an AssertionError in no_padding_2_padding.
keys: "['actor_rollout_ref.model.use_fused_kernels', 'actor_rollout_ref.model.use_remove_padding']"
supersedes: [padded-mask-too-short, fused-kernels-failed]
config:
  severity: error
  steps:
    - ask: Does the FSDP engine run fused kernels on padded sequences?
      when: clash and verl.setup(job).engine_workers
log:
  severity: error
  signatures:
    - {text: "assert sequence_offsets[-1].item() == values.shape[0]"}
  steps:
    - ask: Is that the setup?
      when: otherwise(clash, True)
fixes:
  - {title: Remove the padding, safety: safe, when: "not otherwise(actor.model.model_type, '').startswith('qwen3_5')", set: {actor.packed: true}}
  - title: Turn the fused kernels off
    safety: safe
    tradeoff: The logits take more GPU memory.
    set: {cfg.actor_rollout_ref.model.use_fused_kernels: false}
  - {title: Use verl 0.9 or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/2390a3f5c"]
examples:
  - fires: error
    framework: verl
    version: 0.8.0
    set: &padded {actor_rollout_ref.model.use_fused_kernels: true, actor_rollout_ref.model.use_remove_padding: false}
    changes: {actor_rollout_ref.model.use_remove_padding: true}
  - {fires: false, framework: verl, version: 0.9.0, set: *padded}
  - {fires: false, framework: verl, version: 0.7.1, set: *padded}
  - fires: error
    framework: verl
    version: 0.8.0
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/utils/padding.py", line 131, in no_padding_2_padding
          assert sequence_offsets[-1].item() == values.shape[0]
      AssertionError
