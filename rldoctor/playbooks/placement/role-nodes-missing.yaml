id: role-nodes-missing
summary: Early OpenRLHF needs a separate machine for each of a role's nodes
frameworks: {openrlhf: "<0.5.8"}
let:
  # A role with one GPU on each node gets no placement group, unless it is colocated.
  spread: >-
    [role for role in job.trainers if cfg[role.name + '_num_nodes'] > machines and (cfg[role.name + '_num_gpus_per_node'] > 1
    or any([other.pool == role.pool for other in job.trainers if other.name != role.name]))]
  machines: otherwise(hardware.nodes, 1 if (placement.lone_head_gpus(job) or 0) >= cluster.gpus else 0)
title: "--{spread[0]}_num_nodes {cfg[spread[0].name + '_num_nodes']} needs that many machines, and the job has {machines}"
explanation: >-
  Each role's placement group is STRICT_SPREAD, with one bundle on each machine. Ray waits for it without a message,
  however many GPUs are free.
priority: 4
config:
  severity: warning
  steps:
    - ask: Does a role ask for more nodes than the cluster has, or than the one that holds all its GPUs?
      when: openrlhf.uses_ray(job) and machines and spread
fixes:
  - title: Keep the same GPUs on one node
    safety: safe
    when: machines == 1
    hold: not otherwise(hardware.nodes, 0)
    changes: >-
      [openrlhf.flags(job).set(role.name + name, value) for role in spread
      for name, value in [('.num_nodes', 1), ('.num_gpus_per_node', role.gpus)]]
  - {title: "Give each role at most {machines} nodes", safety: manual}
sources: ["https://github.com/hkust-nlp/simpleRL-reason/issues/9", "https://github.com/OpenRLHF/OpenRLHF/blob/v0.5.5/openrlhf/trainer/ray/launcher.py"]
examples:
  - fires: warning
    framework: openrlhf
    base: ppo
    version: 0.5.5
    set: {actor_num_nodes: 2, ref_num_nodes: 2, actor_num_gpus_per_node: 2, ref_num_gpus_per_node: 2}
    options: {cluster: 1x8}
    changes: {actor_num_nodes: 1, actor_num_gpus_per_node: 4}
  - fires: false
    framework: openrlhf
    base: ppo
    version: 0.5.5
    set: {actor_num_nodes: 2, ref_num_nodes: 2, actor_num_gpus_per_node: 2, ref_num_gpus_per_node: 2}
    options: {cluster: 2x4}
  - fires: false
    framework: openrlhf
    version: 0.5.5
    script: python3 -m openrlhf.cli.train_ppo_ray --reward_pretrain /models/rm --actor_num_nodes 2 --actor_num_gpus_per_node 1
    options: {cluster: 1x8}
