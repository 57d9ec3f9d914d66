id: trainer-gpus
summary: A training role's GPUs cannot be divided into whole copies of the model
let:
  broken: "[role for role in job.trainers if role.gpus > 0 and (role.model_parallel < 1 or role.gpus % role.model_parallel)]"
  role: broken[0] if broken else actor
title: "The {role}'s {role.gpus} GPUs do not divide by its {role.model_parallel} GPUs per model copy"
explanation: >-
  One copy of the model spans tensor × pipeline × sequence parallel GPUs, and the role's GPUs must hold a whole number
  of copies.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are GPUs left over after the last whole copy?
      when: broken
      shows: "tensor {role.tp} × pipeline {role.pp} × sequence {role.sp} on {role.gpus} GPUs"
log:
  severity: error
  title: The trainer's GPU count does not divide by its parallel sizes
  signatures:
    - {text: must be divisible by model_parallel_size}
    - {text: is not divisible by, pattern: 'world.size \(\d+\) is not divisible by (?!expert)'}
    - {text: "resource allocation! Resource="}
    - {text: The number of trainer GPUs (, pattern: must be divisible by}
    - {text: Not enough GPUs to run the reward model}
    - {text: split_size must be a divisor of world_size}
fixes:
  - title: "Use a sequence parallel size of {size}"
    safety: safe
    when: role.sp != 1
    choose: {size: "layout.head_splits_near(role, role.gpus // (role.tp * role.pp), role.sp)"}
    changes: layout.resized_together(job, role, 'sp', size)
  - title: "Use a pipeline parallel size of {size}"
    safety: safe
    when: role.pp != 1
    choose: {size: "arithmetic.divisors_near(role.gpus // (role.tp * role.sp), role.pp)"}
    changes: layout.resized_together(job, role, 'pp', size)
  - title: "Use a tensor parallel size of {size}"
    safety: safe
    when: role.tp != 1
    choose: {size: "layout.head_splits_near(role, role.gpus // (role.pp * role.sp), role.tp)"}
    changes: layout.resized_together(job, role, 'tp', size)
  - title: "Use a tensor parallel size of {size}, with no pipeline or sequence parallelism"
    safety: safe
    when: role.pp * role.sp != 1
    tradeoff: Each GPU then holds more of the model.
    choose: {size: "layout.head_splits_near(role, role.gpus, role.model_parallel)"}
    changes: "[layout.resized_together(job, role, name, value) for name, value in [('pp', 1), ('sp', 1), ('tp', size)]]"
  - title: "Give the {role} {count} GPUs"
    safety: changes-training
    choose: {count: "arithmetic.multiples_near(role.model_parallel, role.gpus, 4)"}
    set: {role.gpus: count}
  - title: Lower the parallel sizes until their product divides the GPUs
    safety: manual
    when: not fired('config')
    steps:
      - >-
        {f'See {otherwise(key(reward.tp), "its tensor parallel size")}.' if crash.mentions(job, 'reward') else
        f'See {layout.size_key(job, actor, "tp")}, and the pipeline and context or sequence parallel sizes beside it.'}
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/config.py", "https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py"]
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 7}, changes: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 4}}
  - {fires: error, framework: mindspeed_rl, set: {actor_config.pipeline_model_parallel_size: 7}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 4}}
