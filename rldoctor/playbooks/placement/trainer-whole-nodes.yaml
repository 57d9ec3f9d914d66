id: trainer-whole-nodes
summary: The trainer's GPUs do not make whole nodes
frameworks: {trinity: ''}
title: The trainer's GPUs do not make whole nodes
explanation: >-
  The trainer gets the GPUs that the engines leave, and must fill whole nodes. From 0.4 it may also lie within
  one.
config:
  severity: error
  stops_at: start-up
  title: >-
    The engines leave the trainer {trinity.trainer_gpus(job)} GPUs, which is not whole nodes of {cluster.gpus_per_node}
  steps:
    - ask: Do an explorer and a trainer run together?
      when: trinity.mode(job) == 'both'
    - ask: Is part of a node left over?
      when: trinity.trainer_gpus(job) > 0 and not trinity.trainer_fits_nodes(job)
log:
  severity: error
  signatures:
    - {text: Trainer must use an integer number of nodes}
    - {text: must be divisible by `gpu_per_node`}
keys: trinity.gpu_keys(job)
fixes:
  - title: Run as many engines as leave whole nodes
    safety: safe
    choose: {shape: 'trinity.rollout_shapes(job, rollout.gpus)'}
    changes: shape
  - title: Make the engines fill whole nodes with explorer.rollout_model.engine_num
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - fires: error
    framework: trinity
    changes: {explorer.rollout_model.engine_num: 8}
    set: {cluster.node_num: 2}
  - fires: false
    framework: trinity
    set: {cluster.node_num: 2, explorer.rollout_model.engine_num: 12}
  - fires: error
    framework: trinity
    version: 0.3.3
    set: {cluster.node_num: 2, explorer.rollout_model.engine_num: 12}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: Trainer must use an integer number of nodes, but got trainer_gpu_num (12) with gpu_per_node (8).
