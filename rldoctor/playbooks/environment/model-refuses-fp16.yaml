id: model-refuses-fp16
summary: "The engine refuses to run this model in float16"
title: "The engine refuses to run this model in float16"
explanation: >-
  The model overflows in fp16. It needs bfloat16, or float32 on a GPU without it.
keys: >-
  switches.keys(job, 'rollout.dtype')
log:
  severity: error
  signatures:
    - text: "does not support float16. Reason"
  steps:
    - ask: Is it the first real failure?
      when: >-
        hit.standing == 'root'
fixes:
  - title: Generate in {'float32' if otherwise(support.lacks_bf16(job), False) else 'bfloat16'}
    safety: changes-training
    set: {rollout.dtype: "'fp32' if otherwise(support.lacks_bf16(job), False) else 'bf16'"}
  - title: "Set the rollout dtype to bfloat16 or float32"
    safety: manual
sources:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/config/model.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/config.py", line 1, in check
      ValueError: The model type 'gemma2' does not support float16. Reason: Numerical instability.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/config.py", line 1, in check
      ValueError: something else
