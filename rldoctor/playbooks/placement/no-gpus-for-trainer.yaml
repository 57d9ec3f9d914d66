id: no-gpus-for-trainer
summary: The rollout engines leave no GPUs for the trainer
frameworks: {trinity: ''}
priority: 10
title: The rollout engines leave no GPUs for the trainer
explanation: >-
  The trainer gets cluster.node_num x cluster.gpu_per_node less the GPUs of the rollout and auxiliary engines,
  which is engine_num times their size.
config:
  severity: error
  stops_at: start-up
  title: >-
    The engines take {trinity.explorer_gpus(job)} of {cluster.gpus} GPUs, so there are no GPUs left for the trainer
  steps:
    - ask: Do an explorer and a trainer run together?
      when: trinity.mode(job) == 'both'
    - ask: Is nothing left?
      when: trinity.trainer_gpus(job) < 1
log:
  severity: error
  signatures:
    - {text: Not enough GPUs for train}
    - {text: The number of training gpus must be greater than 0}
    - {text: The number of training nodes must be greater than 0}
    - {text: Bundles must be a non-empty list}
keys: trinity.gpu_keys(job)
fixes:
  - title: Give the rollout about half of the GPUs
    safety: safe
    choose: {shape: 'trinity.rollout_shapes(job, cluster.gpus / 2)'}
    changes: shape
    tradeoff: Rollouts take longer.
  - title: Run fewer engines of the auxiliary models
    safety: safe
    choose: {fewer: trinity.fewer_auxiliary_engines(job)}
    changes: fewer
  - title: Share the one GPU
    safety: safe
    when: cluster.gpus == 1 and job.runs('trinity', '>=0.5,<0.6')
    set: {cfg.mode: "'colocate'"}
    changes: trinity.colocate_excess(job)
  - title: Declare as many GPUs again for the trainer
    safety: changes-training
    when: cluster.nodes == 1 and trinity.explorer_gpus(job) <= 4
    set: {cluster.gpus_per_node: 2 * trinity.explorer_gpus(job)}
    tradeoff: The node must really have them.
  - title: Declare another node
    safety: changes-training
    when: cluster.gpus_per_node > 1
    set: {cluster.nodes: ceil(trinity.explorer_gpus(job) / cluster.gpus_per_node) + 1}
    tradeoff: The cluster must really have it.
  - title: Lower explorer.rollout_model.engine_num, or raise cluster.gpu_per_node
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - fires: error
    framework: trinity
    changes: {explorer.rollout_model.engine_num: 4}
    set: {explorer.rollout_model.engine_num: 8}
  - fires: error
    framework: trinity
    changes: {explorer.rollout_model.tensor_parallel_size: 4}
    set: {explorer.rollout_model.engine_num: 1, explorer.rollout_model.tensor_parallel_size: 8}
  - fires: error
    framework: trinity
    set: {explorer.rollout_model.engine_num: 1, cluster.gpu_per_node: 1}
  - fires: false
    framework: trinity
    set: {explorer.rollout_model.engine_num: 8, mode: explore}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: Not enough GPUs for trainer. Explorer requires 8 GPUs, but total available GPUs are 8.
  - {fires: error, framework: trinity, set: {explorer.rollout_model.engine_num: 2, explorer.auxiliary_models: [{model_path: judge, engine_num: 16}]}}
