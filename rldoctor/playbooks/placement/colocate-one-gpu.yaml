id: colocate-one-gpu
summary: Colocate mode is for exactly one GPU
frameworks: {trinity: '>=0.5'}
supersedes: [colocate-deadlock, trainer-gpus]
let:
  excess: trinity.colocate_excess(job)
title: Colocate mode is for exactly one GPU
explanation: >-
  It runs one engine and the trainer on a single card, with no parallelism and no auxiliary model. With more GPUs,
  mode both gives each its own.
config:
  severity: error
  stops_at: start-up
  title: >-
    Colocate mode is for one GPU, but {'the job declares ' + str(cluster.gpus) if cluster.gpus != 1 else ', '.join([change.key
    for change in excess]) + ' asks for more'}
  steps:
    - ask: Is the mode colocate?
      when: trinity.mode(job) == 'colocate'
    - ask: Does anything ask for more than one GPU?
      when: cluster.gpus != 1 or bool(excess)
log:
  severity: error
  signatures:
    - {text: Colocate mode requires exactly 1 GPU}
    - {text: 'ValueError: In colocate mode, '}
keys: "['mode', 'cluster.gpu_per_node', 'cluster.node_num'] + [change.key for change in excess]"
fixes:
  - title: Use mode both
    safety: safe
    when: cluster.gpus > 1
    set: {cfg.mode: "'both'"}
  - title: Fit the job to one GPU
    safety: safe
    when: not cfg.explorer.auxiliary_models
    set: {cluster.nodes: 1, cluster.gpus_per_node: 1}
    changes: excess
  - title: Fit the job to one GPU, without its auxiliary models
    safety: changes-training
    set: {cluster.nodes: 1, cluster.gpus_per_node: 1}
    changes: excess
  - title: Set mode to both, or use one GPU and one engine
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - {fires: error, framework: trinity, changes: {mode: both}, set: {mode: colocate}}
  - fires: error
    framework: trinity
    changes: {explorer.rollout_model.engine_num: 1}
    set: {mode: colocate, cluster.gpu_per_node: 1, explorer.rollout_model.engine_num: 2}
  - fires: false
    framework: trinity
    set: {mode: colocate, cluster.gpu_per_node: 1, explorer.rollout_model.engine_num: 1}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: Colocate mode requires exactly 1 GPU, but got 8 GPUs. Please use `both` mode instead.
