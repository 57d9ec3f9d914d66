id: server-across-nodes
summary: A rollout server cannot span nodes this way
frameworks: {areal: ''}
let:
  width: rollout.tp * rollout.pp
title: A rollout server cannot span nodes this way
explanation: >-
  Under the SPMD launchers a vLLM server must lie within one node, and an SGLang server that spans nodes must
  fill them.
config:
  severity: error
  stops_at: start-up
  title: "A {rollout.backend} server of {width} GPUs cannot be laid over nodes of {cfg.cluster.n_gpus_per_node}"
  steps:
    - ask: Is a server wider than a node?
      when: job.runs('areal', '>=0.3.4') and width > cfg.cluster.n_gpus_per_node > 0
    - ask: Does an SPMD launcher start it, as vLLM or on part of a node?
      when: >-
        areal.is_spmd(job) and areal.scheduler(job) != 'local'
        and (rollout.backend == 'vllm' or width % cfg.cluster.n_gpus_per_node)
log:
  severity: error
  signatures:
    - {text: Cross-node vllm is not supported}
    - {text: 'only support vLLM TP size <= #GPUs per node'}
    - {text: Cross-nodes SGLang only supports}
    - {text: Ray multi-node instances must use an integer number of nodes}
fixes:
  - title: Keep each server on one node
    safety: safe
    set: {rollout.tp: 'gcd(rollout.tp, cfg.cluster.n_gpus_per_node)'}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/launcher/vllm_server.py
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/launcher/sglang_server.py
examples:
  - fires: error
    framework: areal
    version: 0.5.1
    base: areal-spmd
    set: {allocation_mode: 'vllm:d2t2+d4', cluster.n_nodes: 8, cluster.n_gpus_per_node: 1}
  - fires: false
    framework: areal
    version: 0.5.1
    base: areal-spmd
    set: {allocation_mode: 'sglang:d2t2+d4', cluster.n_nodes: 8, cluster.n_gpus_per_node: 1}
  - fires: true
    framework: areal
    base: none
    log: |
      NotImplementedError: Cross-node vllm is not supported
  - fires: false
    framework: areal
    log: |
      Epoch 1/3 Step 5/100 Train step 5/300 done.
