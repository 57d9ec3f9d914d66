id: pipeline-layers
summary: The model's layers do not divide among the pipeline stages
let:
  staged: "[role for role in job.trainers if role.pp > 1 and role.backend == 'megatron' and not role.layer_list]"
  broken: "[role for role in staged if role.model.layers % role.pp]"
  role: (otherwise(broken, []) + [actor])[0]
  layers: otherwise(role.model.layers, otherwise(crash.number(job, 'num_layers[^0-9]{1,3}([0-9]+)'), None) or 1)
priority: 4
title: "The {role}'s {role.model.layers} layers do not divide into {role.pp} pipeline stages"
explanation: Megatron gives each stage the same number of layers, unless the layers of each stage are set by hand.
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
fixes:
  - title: "Use {size} pipeline stages"
    safety: safe
    choose: {size: "arithmetic.divisors_near(gcd(layers, role.gpus // (role.tp * role.sp)), role.pp)"}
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
    steps: ["Choose a divisor of the model's num_hidden_layers, or set the layers of the first and last stage by hand."]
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
