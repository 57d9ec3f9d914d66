id: merger-lora-task-type
summary: verl's model merger fails on a LoRA checkpoint whose task type is saved as text
frameworks: {verl: ">=0.7"}
title: The model merger fails as it writes the LoRA adapter's config
explanation: It takes task_type from lora_train_meta.json for an enum, and it is text. The checkpoint is sound.
supersedes: [export-failed]
log:
  severity: error
  signatures:
    - {text: "'str' object has no attribute 'value'"}
  steps:
    - ask: Was the adapter being saved?
      when: crash.passed_through(job, 'save_lora_adapter')
fixes:
  - {title: Run the merger of the verl 0.8.0 release or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/fad339af2"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/model_merger/base_model_merger.py", line 352, in save_lora_adapter
      AttributeError: 'str' object has no attribute 'value'
  - {fires: false, framework: verl, log: "AttributeError: 'str' object has no attribute 'value'\n"}
