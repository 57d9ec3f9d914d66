id: colocate-deadlock
summary: In Trinity-RFT 0.6.0, colocate mode waits for a second GPU
frameworks: {trinity: ==0.6.0}
priority: 15
title: In Trinity-RFT 0.6.0, colocate mode waits for a second GPU
explanation: >-
  The engine and the trainer each reserve a whole GPU in a placement group of their own, so on a cluster with
  one GPU one of them waits for ever. In 0.5 the engine reserved none. No setting avoids it.
config:
  severity: "'error' if otherwise(hardware.nodes * hardware.gpus_per_node, 0) == 1 else 'warning'"
  stops_at: start-up
  steps:
    - ask: Is the mode colocate?
      when: trinity.mode(job) == 'colocate'
    - ask: Might the cluster have only that GPU?
      when: otherwise(hardware.nodes * hardware.gpus_per_node, 1) == 1
keys: "['mode']"
fixes:
  - title: Install Trinity-RFT 0.5.2, whose engine reserves no GPU in this mode
    safety: manual
  - title: With a second GPU, set mode to both and cluster.gpu_per_node to 2
    safety: manual
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/models/allocator.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.5.2/trinity/common/models/__init__.py
examples:
  - fires: warning
    framework: trinity
    set: {mode: colocate, cluster.gpu_per_node: 1, explorer.rollout_model.engine_num: 1}
  - fires: error
    framework: trinity
    options: {cluster: 1x1}
    set: {mode: colocate, cluster.gpu_per_node: 1, explorer.rollout_model.engine_num: 1}
  - fires: false
    framework: trinity
    version: 0.5.2
    set: {mode: colocate, cluster.gpu_per_node: 1, explorer.rollout_model.engine_num: 1}
