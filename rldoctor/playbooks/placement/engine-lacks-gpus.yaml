id: engine-lacks-gpus
summary: "The rollout engine needs more GPUs than it was given"
title: "The rollout engine needs more GPUs than it was given"
explanation: >-
  An engine takes tensor parallel × pipeline parallel GPUs. Its placement group or its visible devices hold fewer.
follows: [engine-spans-nodes]
keys: >-
  switches.keys(job, 'rollout.tp', 'cluster.gpus_per_node')
log:
  severity: error
  signatures:
    - text: "The number of required "
      pattern: "exceeds the total number of available"
    - text: "is larger than the number of available GPUs"
    - text: "cannot be larger than the number of available GPUs"
    - text: "than max local gpu count"
  steps:
    - ask: Is it the first real failure?
      when: >-
        hit.standing == 'root'
fixes:
  - title: Use engines of {size} GPUs
    safety: safe
    when: rollout.tp > 1
    tradeoff: Each GPU holds more of the model.
    choose: {size: "[n for n in layout.head_splits_near(rollout, rollout.tp, rollout.tp) if n < rollout.tp]"}
    set: {rollout.tp: size}
  - title: "Lower the tensor parallel size, or give the engine its GPUs"
    safety: manual
    steps:
      - >-
        Check ray status and CUDA_VISIBLE_DEVICES. Roles that are not colocated each need GPUs of their own.
sources:
  - https://github.com/vllm-project/vllm/issues/15217
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/executor/ray_utils.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/config.py", line 1, in check
      ValueError: The number of required GPUs exceeds the total number of available GPUs in the placement group.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/config.py", line 1, in check
      ValueError: something else
