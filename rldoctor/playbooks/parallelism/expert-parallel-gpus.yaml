id: expert-parallel-gpus
summary: Megatron's expert groups do not tile the GPUs
frameworks: {verl: ">=0.4"}
let:
  run: verl.setup(job)
  given_etp: cfg.actor_rollout_ref.actor.megatron.expert_tensor_parallel_size
  group: (given_etp or actor.tp) * actor.ep * actor.pp
priority: 4
title: "{actor.gpus} GPUs do not divide into expert groups of {group}"
explanation: >-
  Megatron lays experts out over expert tensor parallel {given_etp or actor.tp} × expert parallel {actor.ep} × pipeline
  {actor.pp} GPUs.{'' if given_etp else ' Left unset, the first of these is the tensor parallel size.'}
config:
  severity: warning
  steps:
    - ask: Do whole groups fail to fit?
      when: run.engine == 'megatron' and actor.gpus % actor.model_parallel == 0 and actor.gpus % group
log:
  severity: error
  title: The GPUs do not divide into Megatron's expert groups
  explanation: Megatron lays experts out over expert tensor parallel × expert parallel × pipeline parallel GPUs.
  signatures:
    - {text: is not divisible by expert_tensor_model_pipeline_parallel size}
fixes:
  - title: Keep each expert on one GPU
    safety: safe
    set: {cfg.actor_rollout_ref.actor.megatron.expert_tensor_parallel_size: 1}
  - title: "Use expert parallel size {size}"
    safety: safe
    choose: {size: "arithmetic.divisors_near(actor.gpus, actor.ep)"}
    set: {actor.ep: size}
  - title: Make the product divide the GPUs
    safety: manual
    when: not fired('config')
    steps: ["Set actor_rollout_ref.actor.megatron.expert_tensor_parallel_size to 1, or lower {layout.size_key(job, actor, 'ep')}."]
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/engine/megatron/transformer_impl.py"
examples:
  - {fires: warning, framework: verl, base: megatron, set: {actor_rollout_ref.model.path: Qwen/Qwen3-30B-A3B, actor_rollout_ref.actor.megatron.expert_model_parallel_size: 8}, changes: {actor_rollout_ref.actor.megatron.expert_tensor_parallel_size: 1}}
  - {fires: false, framework: verl, base: megatron, set: {actor_rollout_ref.model.path: Qwen/Qwen3-30B-A3B, actor_rollout_ref.actor.megatron.expert_model_parallel_size: 4}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: decoder world_size (8) is not divisible by expert_tensor_model_pipeline_parallel size (16)
