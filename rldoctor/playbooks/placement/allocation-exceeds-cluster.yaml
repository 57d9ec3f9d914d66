id: allocation-exceeds-cluster
summary: AReaL's roles do not add up to the GPUs that the cluster section declares
frameworks: {areal: ''}
priority: 10
follows: [allocation-string]
supersedes: [gpus-requested]
let:
  local: areal.scheduler(job) == 'local'
  declared: areal.gpus_declared(job)
  available: declared if exact else otherwise(hardware.gpus_per_node * (1 if local else hardware.nodes), declared)
  elastic: areal.scheduler(job) == 'slurm' and not exact and otherwise(hardware.nodes, None) is None
  exact: areal.is_spmd(job) and areal.scheduler(job) in ('ray', 'slurm')
title: AReaL's roles do not add up to the GPUs that the cluster section declares
explanation: >-
  Roles that are not colocated each take GPUs of their own, and the ref and critic are separate by default. On
  one node AReaL wraps around without a word and puts a trainer on a card that a server already fills; on Ray
  it waits, and on Slurm it asks for more nodes.
config:
  severity: "'warning' if elastic or areal.may_only_serve(job) else 'error'"
  stops_at: start-up
  title: The allocation takes {cluster.gpus} GPUs ({areal.gpus_by_pool(job)}), but the cluster has {available}
  steps:
    - ask: Does it run on GPUs?
      when: cfg.cluster.n_gpus_per_node > 0
    - ask: Do the roles take other GPUs than there are?
      when: cluster.gpus > available or (exact and cluster.gpus != available)
log:
  severity: error
  signatures:
    - {text: 'is not equal to #GPUs in the config'}
    - text: Failed to allocate GPU resources
      pattern: GPUs but only
keys: areal.allocation_keys(job) + ['cluster.n_nodes', 'cluster.n_gpus_per_node']
fixes:
  - title: Put the ref and critic on the actor's GPUs
    safety: safe
    changes: areal.colocate_with_actor(job)
    tradeoff: They then share the actor's GPU memory.
  - title: Fit the allocation to {available} GPUs
    safety: safe
    changes: areal.fit_into(job, available, exact)
    tradeoff: Fewer data-parallel ranks each hold more of the model.
  - title: Declare {ceil(cluster.gpus / cfg.cluster.n_gpus_per_node)} nodes
    safety: safe
    when: not local
    set: {cfg.cluster.n_nodes: ceil(cluster.gpus / cfg.cluster.n_gpus_per_node)}
    tradeoff: The cluster must really have them.
  - title: >-
      Make the sizes in allocation_mode, or in each backend key, add up to cluster.n_nodes x cluster.n_gpus_per_node
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/scheduler/local.py
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/utils/launcher.py
examples:
  - fires: error
    framework: areal
    changes: {rollout.backend: 'sglang:d4'}
    set: {rollout.backend: 'sglang:d8'}
  - fires: error
    framework: areal
    base: ref
    remove: [ref.scheduling_strategy]
    changes: {ref.scheduling_strategy.type: colocation}
  - fires: error
    framework: areal
    base: spmd
    version: 0.5.1
    changes: {allocation_mode: 'sglang:d2+d2'}
    set: {cluster.n_gpus_per_node: 4}
  - fires: warning
    framework: areal
    set: {scheduler.type: slurm, rollout.backend: 'sglang:d8', actor.backend: 'fsdp:d8'}
  - {fires: false, framework: areal, set: {rollout.backend: 'sglang:d2'}}
  - {fires: false, framework: areal, base: ref}
  - fires: true
    framework: areal
    base: none
    log: |
      AssertionError: #GPUs required for allocation mode 8 is not equal to #GPUs in the config 16.
