id: packing-unsupported
summary: The model cannot take packed sequences with the padding removed
priority: -1
supersedes: [megatron-model-unsupported, architecture-unsupported]
title: The model cannot take packed sequences with the padding removed
explanation: >-
  Removing padding joins a micro-batch into one row and tells attention the boundaries through position ids. This
  architecture or release does not support that, or a row was all padding.
keys: '[key(actor.packed)]'
config:
  severity: "'warning' if job.runs('verl', '<0.9') else 'note'"
  title: Before megatron-core 0.18, the linear attention of {actor.model.name} refuses packed sequences
  explanation: use_remove_padding joins a micro-batch into one row, and the Gated DeltaNet layers stop on it in the first forward pass.
  steps:
    - ask: Does verl give Megatron packed sequences?
      when: job.runs('verl', '>=0.7') and actor.backend == 'megatron' and actor.packed and cluster.device == 'gpu'
    - ask: Has the model Gated DeltaNet layers, and is that Megatron not known to pack them?
      when: actor.model.linear is not None and otherwise(satisfies(job.package('megatron-core'), '<0.18'), True)
log:
  severity: error
  signatures:
    - {text: batch size must be positive}
    - {text: cu_seqlens_q must have shape}
    - {text: GDN does not support packed sequence}
    - {text: RMPad supported architectures}
  steps:
    - ask: Is it the first real failure, outside the rollout engine?
      when: hit.standing == 'root' and not crash.raised_in(job, 'vllm', 'sglang')
fixes:
  - title: Keep the padding
    safety: safe
    set: {actor.packed: false}
    tradeoff: Padded batches take more time and memory.
  - title: Check the inputs and versions
    safety: manual
    steps:
      - >-
        Turn use_remove_padding off for every role. Look for empty prompts or responses, and use the transformers
        version that the framework pins.
sources:
  - https://github.com/verl-project/verl/pull/7336
  - https://github.com/verl-project/verl/issues/1270
  - https://github.com/ulab-uiuc/Router-R1/issues/5
examples:
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.model.use_remove_padding: false}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: batch size must be positive
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: train batch size must be set
  - fires: error
    framework: verl
    base: megatron
    log: "Traceback (most recent call last):\nNotImplementedError: GDN does not support packed sequence for now.\n"
  - {fires: warning, framework: verl, base: megatron, version: 0.8.0, set: {actor_rollout_ref.model.path: Qwen/Qwen3.5-9B}}
  - {fires: false, framework: verl, base: megatron, version: 0.8.0}
