id: transformers-too-old
summary: Transformers does not know the model type
title: The installed transformers version is too old for this model
explanation: >-
  It does not recognize the model type in config.json. Qwen2.5-VL needs 4.49, Qwen3 4.51, Qwen3-VL 4.57 and Qwen3.5
  version 5. Nor can version 4 read a tokenizer that Transformers 5 saved, whose extra_special_tokens is a list.
priority: 3
log:
  severity: error
  signatures:
    - text: "is not currently imported"
    - text: Transformers does not recognize this architecture
    - text: did not match any variant of untagged enum
    - text: '`rope_scaling` must be a dictionary with'
    - text: KeyError
      pattern: 'KeyError: ''(?:qwen\d\w*|gemma\d\w*|glm\d\w*|llama4|gpt_oss|deepseek_v\d+)'''
    - text: in _set_model_specific_special_tokens
  steps:
    - ask: Can it be why the job failed?
      when: crash.may_explain(job, hit)
fixes:
  - title: Upgrade transformers, and the rollout engine with it
    safety: manual
    steps:
      - >-
        The model's config.json names the version that saved it in transformers_version. Upgrade on every node.
      - A model with its own code needs trust_remote_code instead.
sources:
  - https://github.com/huggingface/transformers/blob/v4.57.1/src/transformers/models/auto/configuration_auto.py
  - https://github.com/hiyouga/EasyR1/issues/15
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/transformers/models/auto/tokenization_auto.py", line 1, in from_pretrained
      ValueError: Tokenizer class Qwen2Tokenizer does not exist or is not currently imported.
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: The checkpoint you are trying to load has model type `qwen3` but Transformers does not recognize this architecture.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      KeyError: 'qwen'
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/transformers/tokenization_utils_base.py", line 40, in _set_model_specific_special_tokens
      AttributeError: 'list' object has no attribute 'keys'
