id: library-call-changed
summary: A call does not fit the installed version of the engine or trainer library
let:
  library: requirements.changed_library(job)
title: The installed {library} version is incompatible with the code that calls it
explanation: >-
  An argument or attribute has changed between versions. A release of the framework, vLLM or SGLang works only with
  library versions of its own time, and pip installs the newest unless told otherwise.
priority: -3
log:
  severity: error
  signatures:
    - text: got an unexpected keyword argument
    - text: required positional argument
    - text: required keyword-only argument
    - text: positional arguments but
    - text: has no attribute
    - text: Unexpected keyword argument
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Is it a library's interface that does not fit?
      when: library
fixes:
  - title: Upgrade or downgrade {library} to the matching version
    safety: manual
    steps:
      - '{requirements.advice(job, library)}'
      - >-
        Or update the framework, if you need this {library}. If the name is one that you pass through engine_kwargs
        or an override, remove it.
sources:
  - https://github.com/verl-project/verl/pull/3934
  - https://github.com/verl-project/verl/pull/4614
  - https://github.com/verl-project/verl/pull/4396
  - https://github.com/verl-project/verl/pull/6927
  - https://github.com/OpenRLHF/OpenRLHF/issues/1193
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 1, in update_policy
      TypeError: Qwen2Model.forward() got an unexpected keyword argument 'cu_seqlens'
  - fires: error
    framework: verl
    version: 0.6.0
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TypeError: ExternalZeroMQDistributedExecutor.collective_rpc() got an unexpected keyword argument 'non_block'
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TypeError: get_megatron_optimizer() got an unexpected keyword argument 'no_weight_decay_cond'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TypeError: compute_score() got an unexpected keyword argument 'extra_info'
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/root/.cache/huggingface/modules/transformers_modules/m/modeling_m.py", line 40, in run
      AttributeError: 'MModel' object has no attribute '_use_flash_attention_2'
