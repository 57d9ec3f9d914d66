id: generation-config-invalid
summary: The model's generation config cannot be saved with a checkpoint
supersedes: [model-folder-incomplete]
let:
  missing: "'does not appear' in hit.text"
title: "{'The model has no generation_config.json, which a save reads' if missing else 'transformers refuses to save the generation config of the model'}"
explanation: >-
  {'Loading does without it, but verl 0.4 copies it into each FSDP checkpoint.' if missing else 'Its
  generation_config.json sets temperature, top_p or top_k while do_sample is off, which loads with a warning.'} So it
  fails only at the first save.
keys: '[key(actor.model_path)]'
log:
  severity: error
  signatures:
    - {text: GenerationConfig is invalid}
    - {text: The generation config instance is invalid}
    - {text: does not appear to have a file named generation_config.json}
fixes:
  - title: "{'Add' if missing else 'Correct'} generation_config.json"
    safety: manual
    steps:
      - >-
        {'Copy it from the base model into the model folder, or upgrade to verl 0.5.' if missing else 'In the model folder
        set do_sample to true, or delete the sampling fields that the message names.'}
sources:
  - https://github.com/verl-project/verl/issues/2658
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
  - fires: error
    framework: verl
    version: 0.4.1
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/checkpoint/fsdp_checkpoint_manager.py", line 40, in save_checkpoint
      OSError: /m does not appear to have a file named generation_config.json.
