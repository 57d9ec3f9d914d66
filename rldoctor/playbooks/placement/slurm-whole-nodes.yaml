id: slurm-whole-nodes
summary: AReaL's Slurm scheduler gives each role whole nodes
frameworks: {areal: '>=0.5.2'}
let:
  partial: areal.partial_nodes(job)
title: AReaL's Slurm scheduler gives each role whole nodes
explanation: >-
  It submits one Slurm job for each role that is not colocated, and refuses one whose GPUs do not fill its nodes.
config:
  severity: error
  stops_at: start-up
  title: Under Slurm each role needs whole nodes of {cfg.cluster.n_gpus_per_node} GPUs, not {partial}
  steps:
    - ask: Is the scheduler Slurm?
      when: cfg.scheduler.type == 'slurm' and not areal.is_spmd(job)
    - ask: Does a role take part of a node?
      when: bool(partial)
log:
  severity: error
  signatures:
    - {text: Slurm only supports allocating entire nodes}
keys: areal.allocation_keys(job) + ['scheduler.type']
fixes:
  - title: Use the local scheduler inside the one node
    safety: safe
    when: cluster.gpus <= cfg.cluster.n_gpus_per_node
    set: {cfg.scheduler.type: "'local'"}
    steps:
      - Run the script on the GPU node, with srun or sbatch.
  - title: Split the cluster by whole nodes
    safety: safe
    choose: {split: areal.whole_node_splits(job)}
    changes: split
  - title: Make the GPUs of each role a multiple of cluster.n_gpus_per_node
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/scheduler/slurm.py
examples:
  - {fires: error, framework: areal, set: {scheduler.type: slurm}}
  - fires: error
    framework: areal
    changes: {rollout.backend: 'sglang:d8', actor.backend: 'fsdp:d8'}
    set: {scheduler.type: slurm, cluster.n_nodes: 2, rollout.backend: 'sglang:d12'}
  - fires: false
    framework: areal
    set: {scheduler.type: slurm, cluster.n_nodes: 2, cluster.n_gpus_per_node: 4}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: Slurm only supports allocating entire nodes. Requesting 4 GPUs but each node has 8.
