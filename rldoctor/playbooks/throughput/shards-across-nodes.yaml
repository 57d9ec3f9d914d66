id: shards-across-nodes
summary: FSDP gathers the weights of a small model over the network for every micro-batch
frameworks: {verl: "", easyr1: ""}
let:
  slow: metrics.slow_in(job, 'passes')
  spans: cluster.nodes > 1 and actor.backend in ('fsdp', 'fsdp2') and (actor.shard_size or actor.gpus) > cluster.gpus_per_node
  fits: otherwise(actor.model.parameters / cluster.gpus_per_node <= 1.2e9, False)
title: "FSDP shards the actor across {cluster.nodes} nodes, and gathers every layer over the network"
explanation: >-
  It does so in each forward and backward pass of each micro-batch. Without InfiniBand or RoCE, several nodes are then
  slower than one.
keys: "[key(actor.shard_size)]"
priority: -3
config:
  severity: note
  steps:
    - ask: Do shards span nodes, although one node would hold them?
      when: spans and fits
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Do the shards of a dense model span nodes?
      when: spans and not otherwise(actor.model.experts, 0)
    - ask: Does a forward or backward pass take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: Shard within each node, and send only gradients between nodes
    safety: safe
    when: fits and fired('log')
    hold: true
    tradeoff: Each GPU holds as much as on one node. Checkpoints of the old layout may not load.
    set: {actor.shard_size: cluster.gpus_per_node}
  - title: Check that NCCL uses InfiniBand or RoCE
    safety: manual
    steps: ["Run with NCCL_DEBUG=INFO. NET/Socket in its channel lines means TCP; set NCCL_IB_HCA, and give containers the RDMA devices."]
  - title: If it does not, shard within each node
    safety: safe
    when: fits
    hold: true
    tradeoff: Each GPU holds as much as on one node. Checkpoints of the old layout may not load.
    set: {actor.shard_size: cluster.gpus_per_node}
sources: ["https://github.com/verl-project/verl/issues/1574", "https://github.com/pytorch/pytorch/issues/102434"]
examples:
  - {fires: note, framework: verl, set: {trainer.nnodes: 2}}
  - {fires: warning, framework: verl, set: {trainer.nnodes: 2}, log: "step:2 - timing_s/gen:40 - timing_s/update_actor:900\n", changes: {actor_rollout_ref.actor.fsdp_config.fsdp_size: 8}}
  - {fires: false, framework: verl, set: {trainer.nnodes: 2, actor_rollout_ref.actor.fsdp_config.fsdp_size: 8}}
  - {fires: false, framework: verl, set: {trainer.nnodes: 2, actor_rollout_ref.model.path: Qwen/Qwen2.5-32B}}
