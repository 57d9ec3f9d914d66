id: generation-config-invalid
summary: transformers refuses to save the model's generation config
title: transformers refuses to save the model's generation config
explanation: >-
  Its generation_config.json sets temperature, top_p or top_k while do_sample is off, which loads with a warning
  and fails only at the first save.
keys: '[key(actor.model_path)]'
log:
  severity: error
  signatures:
    - {text: GenerationConfig is invalid}
    - {text: The generation config instance is invalid}
fixes:
  - title: Correct generation_config.json
    safety: manual
    steps:
      - In the model's folder set do_sample to true, or delete the sampling fields that the message names.
sources:
  - https://github.com/huggingface/transformers/blob/v4.51.3/src/transformers/generation/configuration_utils.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: The generation config instance is invalid -- `.validate()` throws warnings and/or exceptions.
  - fires: false
    framework: verl
    log: |
      UserWarning: `do_sample` is set to `False`. However, `temperature` is set to `0.6`
