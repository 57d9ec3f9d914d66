id: fused-kernel-log-probs
summary: Before verl 0.7.1, the fused Triton kernel gives wrong log-probs for many vocabularies
frameworks: {verl: ">=0.4.1,<0.7.1"}
let:
  vocabulary: otherwise(actor.model.vocab // actor.tp, 0)
title: "The fused Triton kernel {'gives' if vocabulary % 1024 else 'can give'} wrong log-probs and entropy in this release"
explanation: >-
  Where the vocabulary is no multiple of the 1,024 entries that it reads at a time, it adds tokens that do not exist to the softmax. Nothing fails.
  The error is large only where all logits are small, and there the reward can collapse.
keys: "['actor_rollout_ref.model.use_fused_kernels', 'actor_rollout_ref.model.fused_kernel_options.impl_backend']"
priority: 3
config:
  severity: "'warning' if vocabulary % 1024 else 'note'"
  steps:
    - ask: Does the Triton kernel compute the log-probs?
      when: cfg.actor_rollout_ref.model.use_fused_kernels and (actor.backend == 'megatron' or cfg.actor_rollout_ref.model.fused_kernel_options.impl_backend == 'triton')
    - ask: Is the vocabulary one that it gets wrong, or unknown?
      when: not vocabulary or vocabulary % 1024
fixes:
  - title: Use the fused head that is written in torch
    safety: safe
    when: actor.backend != 'megatron'
    set: {cfg.actor_rollout_ref.model.fused_kernel_options.impl_backend: "'torch'"}
  - title: Turn the fused kernels off
    safety: safe
    hold: true
    tradeoff: The full logits take more GPU memory.
    set: {cfg.actor_rollout_ref.model.use_fused_kernels: false}
  - {title: "Use verl 0.7.1 or later", safety: manual}
sources: ["https://github.com/verl-project/verl/commit/37ff251ea", "https://github.com/verl-project/verl/issues/2656", "https://github.com/verl-project/verl/blob/v0.7.1/verl/utils/kernel/kernels.py"]
examples:
  - {fires: warning, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-3B-Instruct, actor_rollout_ref.model.use_fused_kernels: true, actor_rollout_ref.model.fused_kernel_options.impl_backend: triton}}
  - {fires: warning, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-7B-Instruct, actor_rollout_ref.model.use_fused_kernels: true, actor_rollout_ref.model.fused_kernel_options.impl_backend: triton}}
  - {fires: false, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.path: google/gemma-2-2b-it, actor_rollout_ref.model.use_fused_kernels: true, actor_rollout_ref.model.fused_kernel_options.impl_backend: triton}}
  - {fires: false, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-3B-Instruct, actor_rollout_ref.model.use_fused_kernels: true}}
