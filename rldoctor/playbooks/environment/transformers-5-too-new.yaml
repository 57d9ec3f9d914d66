id: transformers-5-too-new
summary: Transformers 5 is installed beside an engine or framework written for version 4
title: Transformers 5 is incompatible with this version of vLLM, PEFT or the framework
explanation: >-
  Transformers 5 removed names that they still use and made apply_chat_template return a dict, and their requirements set no upper bound, so a fresh install picks
  it.
priority: 3
supersedes:
  - library-name-missing
  - library-call-changed
log:
  severity: error
  signatures:
    - text: has no attribute all_special_tokens_extended
    - text: cannot import name
      pattern: "'(?:AutoModelForVision2Seq|HybridCache)' from 'transformers"
    - text: to use transformers>=5.0.0
    - text: has no attribute 'rope_theta'
      pattern: Config
    - text: "not supported between instances of 'str' and 'int'"
    - text: "'set' object is not subscriptable"
  steps:
    - ask: If a set was indexed, was it the list of layer classes to wrap, which is now a set?
      when: "'subscriptable' not in hit.text or crash.raised_in(job, 'apply_fsdp2', 'cls_to_wrap')"
    - ask: Can it be why the job failed?
      when: crash.may_explain(job, hit)
    - ask: Where token ids are compared, did vLLM get the keys of that dict?
      when: "'instances of' not in hit.text or (crash.raised_in(job, 'input_id') and crash.passed_through(job, 'vllm/'))"
fixes:
  - title: Downgrade transformers to 4.57
    safety: manual
    steps:
      - >-
        pip install 'transformers>=4.57,<5' on every node. Or upgrade vLLM to 0.19.1 or later, which takes
        Transformers from 5.5.1, together with the framework.
  - title: Name the layer class to wrap, which is then not looked up
    safety: manual
    when: job.runs('areal') and 'subscriptable' in hit.text
    steps: ["Set actor.fsdp.wrap_policy.transformer_layer_cls_to_wrap to a list such as [Qwen2DecoderLayer], or upgrade to AReaL 1.0.4."]
sources:
  - https://github.com/areal-project/AReaL/commit/073adbf24
  - https://github.com/verl-project/verl/issues/4337
  - https://github.com/QwenLM/Qwen3-VL/issues/2058
  - https://github.com/verl-project/verl/pull/5445
examples:
  - fires: error
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/workspace/areal/engine/fsdp_utils/__init__.py", line 78, in apply_fsdp2
      TypeError: 'set' object is not subscriptable
  - fires: false
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/workspace/reward.py", line 8, in score
      TypeError: 'set' object is not subscriptable
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AttributeError: Qwen2Tokenizer has no attribute all_special_tokens_extended
  - fires: false
    framework: verl
    log: |
      transformers 4.57.6
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/engine/processor.py", line 40, in run
          if max_input_id > max_token_id:
      TypeError: '>' not supported between instances of 'str' and 'int'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/reward.py", line 40, in run
      TypeError: '>' not supported between instances of 'str' and 'int'
