id: engine-spans-nodes
summary: A rollout engine's tensor parallelism crosses nodes, although its model is small enough for one
frameworks: {verl: "", easyr1: "", openrlhf: ""}
let:
  per_node: otherwise(cluster.gpus_per_node, otherwise(hardware.gpus_per_node, 8))
title: Rollout tensor parallel size {rollout.tp} lays each engine across nodes of {per_node} GPUs
explanation: >-
  Every layer of every decoded token then waits for the network. Cross-node tensor parallelism is slow, and often
  hangs or fails as vLLM captures its CUDA graphs.
config:
  severity: warning
  steps:
    - ask: Is an engine wider than a node?
      when: rollout.tp > per_node > 0 and rollout.gpus % rollout.tp == 0 and rollout.gpus > 0
    - ask: On one node, would its weights take less than 10 GB of each GPU, or 20 GB of GPUs that are its own?
      when: rollout.model.parameters * 2 / per_node < (10e9 if rollout.pool == actor.pool else 20e9)
fixes:
  - title: Use a rollout tensor parallel size of {size}
    safety: safe
    hold: not fired('log')
    choose: {size: "layout.head_splits_near(rollout, per_node, rollout.tp)"}
    set: {rollout.tp: size}
sources: ["https://github.com/OpenRLHF/OpenRLHF/issues/758"]
examples:
  - {fires: warning, framework: verl, set: {trainer.nnodes: 2, trainer.n_gpus_per_node: 2, actor_rollout_ref.rollout.tensor_model_parallel_size: 4}, changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 2}}
  - {fires: false, framework: verl, set: {trainer.nnodes: 2, trainer.n_gpus_per_node: 2, actor_rollout_ref.rollout.tensor_model_parallel_size: 4, actor_rollout_ref.model.path: Qwen/Qwen2.5-72B-Instruct}}
  - {fires: false, framework: verl, set: {trainer.nnodes: 2}}
  - fires: warning
    framework: openrlhf
    remove: [train.colocate_all]
    set: {actor.model_name_or_path: Qwen/Qwen2.5-72B-Instruct, vllm.num_engines: 1, vllm.tensor_parallel_size: 16}
    changes: {vllm.tensor_parallel_size: 8, vllm.num_engines: 2}
