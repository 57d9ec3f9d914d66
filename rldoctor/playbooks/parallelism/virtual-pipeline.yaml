id: virtual-pipeline
summary: Megatron's virtual pipeline stages do not fit the pipeline, the layers or the micro-batches
frameworks: {verl: ">=0.3"}
supersedes: [pipeline-layers]
let:
  name: "'actor_rollout_ref.actor.megatron.virtual_pipeline_model_parallel_size'"
  chunks: cfg[name] or 0
  micro_batches: actor.mini_batch // actor.dp // actor.update.micro_batch if actor.update.micro_batch else None
  fault: >-
    'needs more than one pipeline stage' if actor.pp == 1 else
    f'needs at least {actor.pp} micro-batches in each mini-batch, and there are {micro_batches}'
    if micro_batches and micro_batches < actor.pp else
    f'does not divide the {actor.model.layers // actor.pp} layers of each pipeline stage'
    if not actor.layer_list and actor.model.layers % actor.pp == 0 and actor.model.layers // actor.pp % chunks else None
title: virtual_pipeline_model_parallel_size {chunks} {fault}
explanation: >-
  The interleaved schedule cuts every pipeline stage into that many equal chunks of layers, and runs micro-batches in
  groups of the pipeline size. Without it the size must be null, not 1.
keys: "[name, layout.size_key(job, actor, 'pp')]"
config:
  severity: error
  steps:
    - ask: Is the interleaved schedule on, where it cannot run?
      when: chunks > 0 and actor.dp > 0 and bool(fault)
log:
  severity: error
  title: The virtual pipeline size does not divide each stage's layers, or does not fit the pipeline or the micro-batches
  signatures:
    - {text: with interleaved schedule}
    - {text: by virtual_pipeline_model_parallel_size}
    - {text: should be divisible by vp_size}
    - {text: The number of contiguous micro-batches in a virtual pipeline stage}
    - {text: when using interleaved schedule}
    - {text: must be divisible by microbatch_group_size_per_vp_stage}
fixes:
  - title: Turn the interleaved schedule off
    safety: safe
    tradeoff: Pipeline stages wait a little longer for each other.
    changes: verl.unset(job, 'virtual_pipeline_model_parallel_size')
  - {title: "Set {name} to null", safety: manual, when: not fired('config')}
sources:
  - https://github.com/NVIDIA/Megatron-LM/blob/main/megatron/core/model_parallel_config.py
  - https://github.com/verl-project/verl/blob/v0.7.1/verl/workers/actor/megatron_actor.py
examples:
  - {fires: error, framework: verl, base: megatron, set: {actor_rollout_ref.actor.megatron.virtual_pipeline_model_parallel_size: 1}}
  - {fires: error, framework: verl, base: megatron, set: {actor_rollout_ref.actor.megatron.virtual_pipeline_model_parallel_size: 2, actor_rollout_ref.actor.megatron.pipeline_model_parallel_size: 4}}
  - {fires: false, framework: verl, base: megatron, set: {actor_rollout_ref.actor.megatron.virtual_pipeline_model_parallel_size: 2, actor_rollout_ref.actor.megatron.pipeline_model_parallel_size: 2}}
