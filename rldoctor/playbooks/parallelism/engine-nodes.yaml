id: engine-nodes
summary: A rollout server that spans nodes does not fill them
frameworks: {verl: ">=0.6"}
let:
  run: verl.setup(job)
  per_node: "cfg[(run.rollout_pool or 'trainer') + '.n_gpus_per_node']"
  uneven: rollout.engine_gpus > per_node and rollout.engine_gpus % per_node
title: "A rollout engine of {rollout.tp} × {rollout.dp} GPUs does not fit nodes of {per_node}"
explanation: >-
  A server that is wider than a node must take whole nodes, and with data parallelism inside it each tensor parallel
  group must lie on one node.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does a server span nodes?
      when: rollout.engine_gpus > per_node > 0 and run.serves_rollouts and rollout.gpus % rollout.engine_gpus == 0
    - ask: Does it cut a node or a tensor parallel group?
      when: uneven or (rollout.dp > 1 and rollout.backend == 'vllm' and run.at('>=0.8') and per_node % rollout.tp)
log:
  severity: error
  title: A rollout engine does not fit the nodes
  signatures:
    - {text: must be divisible by gpus_per_node}
    - {text: gpus_per_node should be divisible by tensor_model_parallel_size}
fixes:
  - title: "Use tensor parallel size {size}"
    safety: safe
    choose: {size: "layout.head_splits_near(rollout, per_node, rollout.tp)"}
    set: {rollout.tp: size}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/rollout/replica.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/rollout/vllm_rollout/vllm_async_server.py"
examples:
  - {fires: error, framework: verl, set: {trainer.nnodes: 4, trainer.n_gpus_per_node: 3, actor_rollout_ref.rollout.tensor_model_parallel_size: 4}}
  - {fires: false, framework: verl, set: {trainer.nnodes: 4, trainer.n_gpus_per_node: 2, actor_rollout_ref.rollout.tensor_model_parallel_size: 4}}
