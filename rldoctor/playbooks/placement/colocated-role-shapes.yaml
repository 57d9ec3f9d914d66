id: colocated-role-shapes
summary: OpenRLHF roles that share GPUs ask for different numbers of them
frameworks: {openrlhf: ">=0.2.6"}
let:
  flags: openrlhf.flags(job)
  pairs: openrlhf.misshapen_roles(job) if openrlhf.uses_ray(job) else []
title: "The {pairs[0][0]} asks for {pairs[0][0].gpus} GPUs, and is colocated with the {pairs[0][1]} on {pairs[0][1].gpus}"
explanation: >-
  Colocated roles share one placement group, so {flags.spelt('ref.num_nodes')} and
  {flags.spelt('ref.num_gpus_per_node')} must equal the actor's, and the reward's the critic's. A role that is not
  given its size asks for 8 GPUs.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does a colocated role have another shape?
      when: pairs
log:
  severity: error
  title: Colocated roles ask for different numbers of GPUs
  signatures:
    - {text: num_nodes and num_gpus_per_node must be the same when colocate}
    - {text: placement group bundle index, pattern: is invalid}
  steps:
    - ask: Was it a role, and not the engines?
      when: not crash.passed_through(job, 'create_vllm_engines')
fixes:
  - {title: Give the colocated roles the same shape, safety: safe, when: pairs, changes: "openrlhf.reshaped(job, pairs)"}
  - {title: Give the colocated roles the same nodes and GPUs per node, safety: manual, when: "otherwise(not pairs, True)"}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/cli/train_ppo_ray.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/trainer/ray/launcher.py
examples:
  - {fires: error, framework: openrlhf, set: {ref.num_gpus_per_node: 4}, changes: {ref.num_gpus_per_node: 8}}
  - {fires: error, framework: openrlhf, base: ppo, version: "0.6.4", set: {reward_num_gpus_per_node: 1}}
  - {fires: false, framework: openrlhf, set: {ref.num_gpus_per_node: 4, algo.kl.init_coef: 0}}
