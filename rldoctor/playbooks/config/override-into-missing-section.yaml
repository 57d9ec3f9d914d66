id: override-into-missing-section
summary: override_config sets keys inside a section that the model's config lacks
frameworks: {verl: ">=0.4"}
let:
  nested: "[name for name in job.settings.given if '.override_config.' in name and '.' in name.partition('.override_config.')[2]]"
title: override_config cannot add a section such as rope_scaling to the model's config
explanation: >-
  verl sets nested overrides as attributes of the section. Where the model has it as null or as a plain dict, as with
  rope_scaling for YaRN, that raises an AttributeError.
keys: otherwise(nested, []) or ['actor_rollout_ref.model.override_config']
log:
  severity: error
  signatures:
    - {text: "AttributeError: ", pattern: "'(?:NoneType|dict)' object has no attribute"}
  steps:
    - ask: Was it raised as the overrides were applied?
      when: hit.standing == 'root' and crash.raised_in(job, 'update_model_config')
fixes:
  - title: Write the section into the model's config.json
    safety: manual
    steps: ["Edit a local copy of the model, so that the rollout engine reads it too, and remove the nested keys from override_config."]
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/model.py"]
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.override_config.rope_scaling.type: yarn}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/model.py", line 69, in update_model_config
      AttributeError: 'NoneType' object has no attribute 'type'
  - {fires: false, framework: verl, log: "Traceback (most recent call last):\n  File \"train.py\", line 3, in run\nAttributeError: 'NoneType' object has no attribute 'type'\n"}
