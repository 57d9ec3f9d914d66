id: packing-unsupported
summary: The model cannot take packed sequences with the padding removed
priority: -1
let:
  early: job.runs('verl', '<0.3') and satisfies(job.choice.candidates[-1], '<0.3')
supersedes: [megatron-model-unsupported, architecture-unsupported]
title: The model cannot take packed sequences with the padding removed
explanation: >-
  Removing padding joins a micro-batch into one row and tells attention the boundaries through position ids. This
  architecture or release does not support that, or a row was all padding.
keys: '[key(actor.packed)]'
config:
  severity: "'warning' if job.runs('verl', '<0.9') else 'note'"
  title: >-
    {f'Before 0.3, verl refuses use_remove_padding for {actor.model.model_type} models' if early else
    f'Before megatron-core 0.18, the linear attention of {actor.model.name} refuses packed sequences'}
  explanation: >-
    {'It removes the padding only for llama, mistral, gemma and qwen2. A model newer than its vLLM 0.6.3, such as Qwen3, needs an upgrade of both as well.' if early
    else 'use_remove_padding joins a micro-batch into one row, and the Gated DeltaNet layers stop on it in the first forward pass.'}
  steps:
    - ask: Does verl pack sequences, for Megatron or in an early release?
      when: >-
        (job.runs('verl', '>=0.7') and actor.backend == 'megatron' or early and actor.backend == 'fsdp')
        and actor.packed and cluster.device == 'gpu'
    - ask: Is the model off that release's list, or has it Gated DeltaNet layers that this Megatron is not known to pack?
      when: >-
        actor.model.model_type not in ('llama', 'mistral', 'gemma', 'qwen2') if early
        else actor.model.linear is not None and otherwise(satisfies(job.package('megatron-core'), '<0.18'), True)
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
  - https://github.com/verl-project/verl/blob/v0.2/verl/models/registry.py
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
  - {fires: warning, framework: verl, version: "0.2", set: {actor_rollout_ref.model.path: Qwen/Qwen3-4B}}
  - {fires: false, framework: verl, version: "0.2"}
