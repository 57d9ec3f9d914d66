id: files-not-shared
summary: Files that all nodes must see are kept in /tmp
frameworks: {areal: ''}
let:
  names: >-
    (['cluster.name_resolve.nfs_record_root'] if cfg.cluster.name_resolve.type == 'nfs' else []) + (['cluster.fileroot']
    if otherwise(cfg.actor.weight_update_mode, None) == 'disk' else [])
  local: "[name for name in names if cfg[name].startswith('/tmp/')]"
title: '{local} must be on a shared file system in a job on several nodes'
explanation: >-
  Workers find each other, and pass weights and checkpoints, through files under these folders. Each node has
  a /tmp of its own, so the job waits for entries that never appear.
priority: -2
config:
  severity: "'warning' if areal.scheduler(job) else 'note'"
  steps:
    - ask: Does the job span nodes?
      when: areal.scheduler(job) in ('ray', 'slurm', None) and cluster.gpus > cfg.cluster.n_gpus_per_node
    - ask: Is a shared folder in /tmp?
      when: bool(local)
keys: local
fixes:
  - title: Point {local} at a folder that every node mounts
    safety: manual
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/utils/launcher.py
examples:
  - fires: true
    framework: areal
    set: {scheduler.type: ray, cluster.n_nodes: 2, rollout.backend: 'sglang:d12'}
  - {fires: false, framework: areal}
  - {fires: note, framework: areal, set: {scheduler.type: null, cluster.n_nodes: 2, rollout.backend: 'sglang:d12'}}
  - {fires: true, framework: areal, base: spmd, version: 0.3.4, set: {cluster.n_nodes: 2, allocation_mode: sglang.d8p1t1+d8p1t1}}
