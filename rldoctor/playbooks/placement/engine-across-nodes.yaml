id: engine-across-nodes
summary: An engine cannot be laid over the nodes
frameworks: {trinity: ''}
each: {model: trinity.engines(job)}
title: An engine cannot be laid over the nodes
explanation: >-
  Before 0.6 the GPUs of one engine must be on one node. From 0.6 a larger engine must fill whole nodes, and with
  vLLM can then have no data parallelism.
config:
  severity: error
  stops_at: start-up
  title: An engine of {model.size} GPUs {trinity.engine_misfit(job, model)}
  steps:
    - ask: Does it straddle nodes?
      when: >-
        model.size > 1 and (job.runs('trinity', '>=0.6') or trinity.mode(job) != 'train') and bool(trinity.engine_misfit(job,
        model))
log:
  severity: error
  signatures:
    - {text: Bundle allocation error}
    - {text: Multi-node inference requires gpu_per_engine}
    - {text: vLLM does not support data parallelism in multi-node}
keys: >-
  [model.key + '.' + name + '_parallel_size' for name in ('tensor', 'pipeline', 'data') if has(model.key + '.'
  + name + '_parallel_size')] + ['cluster.gpu_per_node']
fixes:
  - title: Run engines that fit a node
    safety: safe
    when: fired('config')
    choose: {shape: 'trinity.engine_resizes(job, model)'}
    changes: shape
  - title: >-
      Use a tensor_parallel_size that divides the free GPUs of every node, and free nodes that other jobs half
      fill
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.5.2/trinity/common/models/__init__.py
examples:
  - fires: error
    framework: trinity
    set:
      cluster.node_num: 2
      explorer.rollout_model.engine_num: 1
      explorer.rollout_model.tensor_parallel_size: 4
      explorer.rollout_model.pipeline_parallel_size: 3
  - fires: error
    framework: trinity
    set:
      cluster.node_num: 3
      explorer.rollout_model.engine_num: 1
      explorer.rollout_model.tensor_parallel_size: 4
      explorer.rollout_model.data_parallel_size: 4
  - fires: false
    framework: trinity
    set:
      cluster.node_num: 3
      explorer.rollout_model.engine_num: 1
      explorer.rollout_model.tensor_parallel_size: 4
      explorer.rollout_model.pipeline_parallel_size: 4
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: Bundle allocation error, a tensor parallel group is allocated across multiple nodes.
