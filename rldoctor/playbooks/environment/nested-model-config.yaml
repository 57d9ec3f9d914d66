id: nested-model-config
summary: The code reads a size from the top of a model config that keeps it under text_config
title: "{hit.config} keeps {hit.name} in its text_config, where this code does not look"
explanation: >-
  Multimodal models such as Gemma 3 and Qwen3-VL nest the language model's settings, and Transformers 5 does so for
  Qwen2-VL too. This version of the framework or engine predates that, so it does not support the model as it is.
priority: 3
supersedes: [library-call-changed, transformers-vision-code]
keys: switches.keys(job, 'actor.model_path')
log:
  severity: error
  signatures:
    - text: Config' object has no attribute '
      pattern: >-
        '(?P<config>(?:Gemma[34]|Qwen\w*(?:VL|Omni|3_5)|Llava|Llama4|Mllama|Mistral3|InternVL|Glm4v|Kimi)\w*Config)' object
        has no attribute '(?P<name>vocab_size|hidden_size|max_position_embeddings|num_(?:attention_heads|key_value_heads|hidden_layers))'
  steps:
    - ask: Can it be why the job failed?
      when: crash.may_explain(job, hit)
fixes:
  - title: State max_position_embeddings at the top of the config
    safety: safe
    when: job.runs('verl', '>=0.7') and hit.name == 'max_position_embeddings'
    set: {cfg.actor_rollout_ref.model.override_config.max_position_embeddings: lengths.total}
  - title: Upgrade the framework to a version that supports this model
    safety: manual
    steps:
      - Or change the line that failed to read config.text_config.{hit.name}.
      - "For a model that this release does support: {requirements.advice(job, 'transformers')}"
sources:
  - https://github.com/verl-project/verl/issues/1013
  - https://github.com/verl-project/verl/issues/4807
  - https://github.com/verl-project/verl/pull/4810
examples:
  - fires: error
    framework: verl
    version: '0.7.0'
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/transformers/configuration_utils.py", line 40, in run
      AttributeError: 'Qwen3VLConfig' object has no attribute 'max_position_embeddings'
  - fires: error
    framework: verl
    version: '0.3'
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/transformers/configuration_utils.py", line 40, in run
      AttributeError: 'Gemma3Config' object has no attribute 'vocab_size'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/transformers/configuration_utils.py", line 40, in run
      AttributeError: 'ChatGLMConfig' object has no attribute 'num_hidden_layers'
