id: megatron-sglang-across-nodes
summary: Before verl 0.5, Megatron cannot send weights to an SGLang engine that spans nodes
frameworks: {verl: ">=0.4,<0.5"}
title: The weight sync from Megatron fails for an SGLang engine of {rollout.tp} GPUs, which spans nodes
explanation: >-
  The first rank hands its tensors to the whole engine by CUDA IPC, and such handles are valid only on its own
  machine. From 0.5 each rank sends its own.
priority: 3
config:
  severity: warning
  steps:
    - ask: Does Megatron feed an SGLang engine that is wider than a node?
      when: actor.backend == 'megatron' and rollout.backend == 'sglang' and rollout.tp > cluster.gpus_per_node
fixes:
  - {title: Upgrade to verl 0.5 or later, safety: manual}
  - title: Keep each engine on one node
    safety: safe
    hold: true
    tradeoff: The model must then fit into one node's GPUs.
    set: {rollout.tp: cluster.gpus_per_node}
sources: ["https://github.com/verl-project/verl/commit/ad33564f8"]
examples:
  - {fires: warning, framework: verl, base: verl-megatron, version: 0.4.1, set: {trainer.nnodes: 4, trainer.n_gpus_per_node: 2, actor_rollout_ref.rollout.name: sglang, actor_rollout_ref.rollout.tensor_model_parallel_size: 4}}
  - {fires: false, framework: verl, base: verl-megatron, version: 0.4.1, set: {actor_rollout_ref.rollout.name: sglang}}
