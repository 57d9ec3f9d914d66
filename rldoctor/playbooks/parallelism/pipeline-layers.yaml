id: pipeline-layers
summary: The model's layers do not divide among the pipeline stages
let:
  staged: "[role for role in job.trainers if role.pp > 1 and role.backend == 'megatron' and (job.runs('verl') or not role.layer_list)]"
  broken: "[role for role in staged if layout.leaves_layers_over(role)]"
  role: (otherwise(broken, []) + [actor])[0]
  layers: otherwise(role.model.layers, otherwise(crash.number(job, 'num_layers[^0-9]{1,3}([0-9]+)'), None) or 1)
priority: 4
title: >-
  The {role}'s {role.model.layers} layers do not divide into {role.pp} pipeline stages{f' with {words.listed(list(role.layer_list))}'
  if role.layer_list else ''}
explanation: Megatron gives each stage the same number of layers, apart from a first or last stage whose layers are set by hand.
config:
  severity: "'error' if job.runs('mindspeed_rl') else 'warning'"
  steps:
    - ask: Is the model cut into equal pipeline stages?
      when: staged
    - ask: Are layers left over?
      when: broken
log:
  severity: error
  title: The model's layers do not divide into its pipeline stages
  signatures:
    - {text: should be divisible by pipeline_model_parallel_size}
    - {text: must be divisible by pipeline_model_parallel_size}
    - {text: should be divisible by config.pipeline_model_parallel_size}
    - {text: must be divisibleby pipeline_model_parallel_size}  # as Megatron spells it
    - {text: the left over layers must be divisible by left over stages}
fixes:
  - title: Give every stage the same layers
    safety: safe
    when: job.runs('verl') and role.layer_list and role.model.layers % role.pp == 0
    changes: "[verl.unset(job, name) for name in role.layer_list]"
  - title: "Use {size} pipeline stages"
    safety: safe
    choose: {size: "arithmetic.divisors_near(gcd(0 if role.layer_list else layers, role.gpus // (role.tp * role.sp)), role.pp)"}
    changes: layout.resized_together(job, role, 'pp', size)
  - title: "Give the last stage {role.model.layers - (role.pp - 1) * ceil(role.model.layers / role.pp)} layers"
    safety: safe
    when: job.runs('verl', '>=0.4') and role.model.layers > (role.pp - 1) * ceil(role.model.layers / role.pp)
    set:
      cfg.actor_rollout_ref.actor.megatron.override_transformer_config.num_layers_in_last_pipeline_stage: >-
        role.model.layers - (role.pp - 1) * ceil(role.model.layers / role.pp)
  - title: Use a pipeline parallel size that divides the layers
    safety: manual
    when: fired('log')
    steps: ["Set {otherwise(layout.size_key(job, actor, 'pp'), 'it')} to a divisor of the model's num_hidden_layers, or set the layers of the first and last stage by hand."]
sources: ["https://github.com/NVIDIA/Megatron-LM/blob/core_v0.13.1/megatron/core/transformer/transformer_block.py"]
examples:
  - {fires: warning, framework: verl, base: megatron, set: {actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 1, actor_rollout_ref.actor.megatron.pipeline_model_parallel_size: 8}}
  - {fires: false, framework: verl, base: megatron, set: {actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 1, actor_rollout_ref.actor.megatron.pipeline_model_parallel_size: 4}}
  - fires: true
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: num_layers=28 should be divisible by config.pipeline_model_parallel_size=8
  - fires: true
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: num_layers: 30 after enableaccount_for_embedding_in_pipeline_split or account_for_loss_in_pipeline_split must be divisibleby pipeline_model_parallel_size 8
  - fires: warning
    framework: verl
    base: megatron
    set: {actor_rollout_ref.actor.megatron.pipeline_model_parallel_size: 4, actor_rollout_ref.actor.megatron.override_transformer_config.num_layers_in_last_pipeline_stage: 5}
  - fires: false
    framework: verl
    base: megatron
    set: {actor_rollout_ref.actor.megatron.pipeline_model_parallel_size: 4, actor_rollout_ref.actor.megatron.override_transformer_config.num_layers_in_last_pipeline_stage: 4}
