id: explorer-exceeds-cluster
summary: The engines need more GPUs than the job declares
frameworks: {trinity: ''}
let:
  available: cluster.nodes * cluster.gpus_per_node
title: The engines need more GPUs than the job declares
explanation: Each rollout and auxiliary model takes engine_num times the size of one engine.
config:
  severity: error
  stops_at: start-up
  title: The engines take {cluster.gpus} GPUs, but the job declares {available}
  steps:
    - ask: Does the explorer run alone?
      when: trinity.mode(job) in ('explore', 'bench', 'serve')
    - ask: Does it need more?
      when: cluster.gpus > available
log:
  severity: error
  signatures:
    - {text: is less than the number of GPUs required for rollout}
keys: trinity.gpu_keys(job)
fixes:
  - title: Run as many engines as fit
    safety: safe
    choose: {shape: 'trinity.rollout_shapes(job, available)'}
    changes: shape
  - title: Run fewer engines of the auxiliary models
    safety: safe
    choose: {fewer: trinity.fewer_auxiliary_engines(job)}
    changes: fewer
  - title: Lower explorer.rollout_model.engine_num
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - fires: error
    framework: trinity
    changes: {explorer.rollout_model.engine_num: 8}
    set: {mode: explore, explorer.rollout_model.engine_num: 12}
  - fires: false
    framework: trinity
    set: {mode: explore, explorer.rollout_model.engine_num: 8}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: Total GPU number (8) is less than the number of GPUs required for rollout (12).
