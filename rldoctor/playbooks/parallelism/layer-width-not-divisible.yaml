id: layer-width-not-divisible
summary: "A layer's width does not divide by the tensor parallel size"
priority: -2
follows: [engine-heads, tensor-parallel-heads]
let:
  engine: crash.passed_through(job, 'vllm/', 'sglang/')
title: "A layer's width does not divide by the tensor parallel size"
explanation: >-
  Tensor parallelism splits heads, MLP widths, the vocabulary and the vision tower evenly, and {hit.width} is no
  multiple of {hit.parts}.
keys: >-
  switches.keys(job, 'rollout.tp' if engine else 'actor.tp')
log:
  severity: error
  signatures:
    - text: " is not divisible by "
      pattern: "Error: (?P<width>\\d+) is not divisible by (?P<parts>\\d+)"
  steps:
    - ask: Is it the first real failure?
      when: >-
        hit.standing == 'root'
fixes:
  - title: Use engines of {size} GPUs
    safety: safe
    when: engine
    tradeoff: Each GPU holds more of the model.
    choose: {size: "[n for n in [8, 4, 2, 1] if n < hit.parts and hit.width % n == 0]"}
    set: {rollout.tp: size}
  - title: Use a tensor parallel size of {size}
    safety: safe
    when: not engine and actor.tp == hit.parts
    tradeoff: Each GPU holds more of the model.
    choose: {size: "arithmetic.divisors_below(gcd(hit.width, actor.gpus), hit.parts)"}
    changes: layout.resized_together(job, actor, 'tp', size)
  - title: "Use a tensor parallel size that divides {hit.width}"
    safety: manual
sources:
  - https://github.com/sgl-project/sglang/blob/v0.5.2/python/sglang/srt/distributed/utils.py
  - https://github.com/NVIDIA/Megatron-LM/blob/core_v0.13.0/megatron/core/utils.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/config.py", line 1, in check
      AssertionError: 3420 is not divisible by 8
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/config.py", line 1, in check
      ValueError: something else
