id: reshard-tensor-parallel
summary: Megatron's trained weights cannot be regrouped for the engine's tensor parallel size
frameworks: {mindspeed_rl: "", verl: "<0.4"}
title: "Weights trained at tensor parallel {actor.tp} and pipeline {actor.pp} cannot be resharded to a rollout tensor parallel size of {rollout.tp}"
explanation: >-
  The engine's size must divide the training size{' before verl 0.4' if job.runs('verl') else ', or be a multiple of it
  that divides the NPUs of one pipeline stage'}.
  The job finds out after the model has loaded.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Do both layouts divide the devices?
      when: actor.backend == 'megatron' and rollout.tp > 0 and actor.gpus % actor.model_parallel == 0 and actor.gpus % rollout.tp == 0
    - ask: Does neither fit into the other?
      when: actor.tp % rollout.tp if job.runs('verl') else not mindspeed.reshards(job, rollout.tp)
log:
  severity: error
  title: The trained weights cannot be resharded to the rollout's tensor parallel size
  signatures:
    - {text: Do not support split train tp size}
    - {text: should be an integer multiple of the inference tensor parallel size}
    - {text: _infer_tp_size must be a multiple of}
    - {text: Not implemented for infer_tp > train_tp}
fixes:
  - title: "Use a rollout tensor parallel size of {size}"
    safety: safe
    choose: {size: "layout.head_splits_near(rollout, rollout.gpus, rollout.tp)"}
    set: {rollout.tp: size}
sources:
  - https://github.com/verl-project/verl/blob/v0.3.0.post1/verl/workers/sharding_manager/megatron_vllm.py
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/workers/resharding/vllm_weight_container.py
examples:
  - fires: error
    framework: mindspeed_rl
    set: {actor_config.pipeline_model_parallel_size: 4, generate_config.infer_tensor_parallel_size: 4}
    changes: {generate_config.infer_tensor_parallel_size: 2}
  - {fires: false, framework: mindspeed_rl, set: {generate_config.infer_tensor_parallel_size: 4}}
  - {fires: error, framework: verl, base: megatron, version: "0.3.0", set: {actor_rollout_ref.rollout.tensor_model_parallel_size: 4}}
  - {fires: false, framework: verl, base: megatron, version: "0.4.1", set: {actor_rollout_ref.rollout.tensor_model_parallel_size: 4}}
