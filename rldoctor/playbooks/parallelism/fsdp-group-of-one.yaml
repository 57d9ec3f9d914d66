id: fsdp-group-of-one
summary: With fsdp_size 1, FSDP1 does not synchronise gradients between GPUs
frameworks: {verl: ">=0.2", easyr1: ""}
priority: 3
each: {role: "[actor, critic] if job.runs('easyr1') or verl.setup(job).engine == 'fsdp' else []"}
title: With fsdp_size 1, the {role}'s {role.gpus} GPUs never synchronise their gradients
explanation: >-
  FSDP1 falls back to NO_SHARD, and reduces gradients over the shard group of one GPU. Each GPU silently trains its own
  copy on its share of the batch, and the copies drift apart.
config:
  severity: warning
  steps:
    - ask: Do several FSDP1 ranks each form a shard group?
      when: role.present and role.shard_size == 1 and role.gpus > 1 and role.backend == 'fsdp'
fixes:
  - title: Shard over all GPUs
    safety: safe
    set: {role.shard_size: null}
  - title: Use FSDP2, which replicates correctly
    safety: safe
    when: job.runs('verl', '>=0.4')
    set: {role.backend: "'fsdp2'"}
sources: ["https://github.com/verl-project/verl/issues/7493", "https://github.com/pytorch/pytorch/issues/154888"]
examples:
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.fsdp_config.fsdp_size: 1}, changes: {actor_rollout_ref.actor.fsdp_config.fsdp_size: -1}}
  - {fires: warning, framework: easyr1, set: {worker.actor.fsdp.fsdp_size: 1}, changes: {worker.actor.fsdp.fsdp_size: -1}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.fsdp_config.fsdp_size: 1, actor_rollout_ref.actor.strategy: fsdp2}}
