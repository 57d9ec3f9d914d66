id: megatron-sequence-parallel
summary: Megatron's sequence parallelism does not fit the tensor parallel setup
title: Megatron's sequence parallelism does not fit the tensor parallel setup
explanation: >-
  A mixture of experts with tensor parallelism needs it on, and it needs a tensor parallel size above 1. When
  it is on, each packed batch must be padded to a multiple of that size.
keys: "[key(actor.tp)] + [name for name in ['actor_rollout_ref.actor.megatron.sequence_parallel'] if has(name)]"
log:
  severity: error
  signatures:
    - {text: without also enabling sequence parallelism}
    - {text: lelism without tensor parallelism}
    - {text: sequence parallelism must be used}
    - {text: First dimension of the tensor should be divisible by tensor parallel size}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Turn sequence parallelism on
    safety: safe
    when: "'First dimension' not in hit.text and actor.tp > 1"
    set: {cfg.actor_rollout_ref.actor.megatron.sequence_parallel: true}
  - title: Train without tensor parallelism
    safety: safe
    when: "'First dimension' in hit.text and actor.tp > 1"
    tradeoff: Each GPU holds more of the model.
    changes: layout.resized_together(job, actor, 'tp', 1)
  - title: Match the two settings
    safety: manual
    steps:
      - >-
        Keep sequence_parallel on exactly when tensor_model_parallel_size is above 1. For a dimension that does
        not divide, upgrade the framework and its bridge, or use a size of 1.
sources:
  - https://github.com/NVIDIA/Megatron-LM/blob/core_v0.13.1/megatron/core/model_parallel_config.py
  - https://github.com/NVIDIA/Megatron-LM/blob/core_v0.13.1/megatron/core/transformer/moe/moe_layer.py
  - https://github.com/verl-project/verl/issues/3296
examples:
  - fires: error
    framework: verl
    base: megatron
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: During training, performance may degrade if MoE and tensor parallelismare enabled without also enabling sequence parallelism.
  - fires: false
    framework: verl
    base: megatron
    log: |
      sequence_parallel: True
