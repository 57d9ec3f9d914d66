id: images-for-text-model
summary: The data has images, and no processor was loaded for the model
frameworks: {verl: ">=0.6"}
title: The data has images or videos, and the model has no processor
explanation: >-
  Either the model is text-only, or its processor failed to load, which verl only warns of ("Failed to create
  processor"). That happens when the folder lacks preprocessor_config.json, or transformers is too old for the model.
keys: "['actor_rollout_ref.model.path', 'data.image_key']"
log:
  severity: error
  signatures:
    - {text: processor is needed to process}
fixes:
  - title: Use a vision-language model whose folder has the processor's files
    safety: manual
    steps:
      - Check that AutoProcessor.from_pretrained loads it, and copy the files from the base model if a merged checkpoint lacks them.
      - For a text-only job, drop the images column from the data.
sources: ["https://github.com/verl-project/verl/blob/v0.8.0/verl/utils/dataset/rl_dataset.py"]
examples:
  - {fires: error, framework: verl, log: "AssertionError: processor is needed to process image and video\n"}
  - {fires: false, framework: verl, log: "Using a slow image processor as `use_fast` is unset\n"}
