id: fsdp-group
summary: The FSDP shard group does not divide the GPUs
frameworks: {verl: ">=0.2", easyr1: ""}
each: {role: "[actor, critic] if job.runs('easyr1') or run.engine == 'fsdp' else []"}
let:
  run: verl.setup(job)
title: "The {role}'s fsdp_size of {role.shard_size} does not divide its {role.gpus} GPUs"
explanation: The GPUs form equal groups that each hold one sharded copy of the model, so some would belong to none.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are GPUs left over?
      when: role.shard_size and role.present and role.shard_size < role.gpus and role.gpus % role.shard_size
log:
  severity: error
  title: fsdp_size does not divide the GPUs
  signatures:
    - {text: must be divisible by fsdp_size}
    - {text: "fsdp_config.fsdp_size` (", pattern: must be divisible}
    - {text: "world_size % fsdp_size == 0"}
fixes:
  - title: "Shard over {size} GPUs"
    safety: safe
    choose: {size: "[n for n in arithmetic.divisors(role.gpus) if n > role.shard_size]"}
    set: {role.shard_size: size}
  - {title: Set fsdp_size to -1 or to a divisor of the GPU count, safety: manual, when: not fired('config')}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/engine/fsdp/utils.py"
  - "https://github.com/hiyouga/EasyR1/blob/main/verl/workers/fsdp_workers.py"
examples:
  - {fires: error, framework: easyr1, set: {worker.actor.fsdp.fsdp_size: 3}, changes: {worker.actor.fsdp.fsdp_size: 4}}
  - {fires: false, framework: easyr1, set: {worker.actor.fsdp.fsdp_size: 16}}
  - {fires: error, framework: verl, set: {actor_rollout_ref.actor.fsdp_config.fsdp_size: 3}, changes: {actor_rollout_ref.actor.fsdp_config.fsdp_size: 4}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.fsdp_config.fsdp_size: 32}}
