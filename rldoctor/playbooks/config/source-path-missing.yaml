id: source-path-missing
summary: An evaluation set, auxiliary model or auxiliary buffer has no path
frameworks: {trinity: '>=0.3.2'}
let:
  is_model: item.startswith('explorer')
  field: "'model_path' if is_model else 'path'"
each:
  item: >-
    trinity.items(job, 'explorer.auxiliary_models') + trinity.items(job, 'buffer.trainer_input.auxiliary_buffers')
    + ([] if cfg.mode in ('train', 'serve') else trinity.items(job, 'buffer.explorer_input.eval_tasksets'))
title: An evaluation set, auxiliary model or auxiliary buffer has no path
explanation: None of them inherits a path from the training taskset or the policy's model.
config:
  severity: error
  stops_at: start-up
  title: '{item} has no {field}'
  steps:
    - ask: Is its path unset?
      when: trinity.lacking(job, [item], field)
log:
  severity: error
  signatures:
    - {text: auxiliary model's model_path is required}
    - {text: 'Eval taskset ['}
    - {text: 'Eval dataset ['}
    - {text: please set it to the path of the auxiliary buffer}
keys: "[item.rpartition('.')[0], item, item + '.' + field]"
fixes:
  - title: Set {item}.{field}
    safety: manual
    when: fired('config')
  - title: Serve the policy's starting model
    safety: changes-training
    when: fired('config') and is_model
    set: {'cfg[item + ''.model_path'']': "'${model.model_path}'"}
  - title: Drop it
    safety: changes-training
    when: fired('config')
    changes: trinity.without_item(job, item)
  - title: Give each evaluation set and auxiliary buffer a path, and each auxiliary model a model_path
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - {fires: error, framework: trinity, set: {explorer.auxiliary_models: [{engine_num: 2}]}}
  - fires: error
    framework: trinity
    set: {buffer.explorer_input.eval_tasksets: [{name: dev}]}
  - fires: error
    framework: trinity
    set: {buffer.trainer_input.auxiliary_buffers.sft.name: sft}
  - fires: false
    framework: trinity
    set: {buffer.explorer_input.eval_tasksets: [{path: dev}]}
  - fires: true
    framework: trinity
    base: none
    log: |
      ValueError: auxiliary model's model_path is required.
  - {fires: false, framework: trinity, set: {buffer.trainer_input.auxiliary_buffers.sft_dataset.path: "${oc.env:SFT_PATH}"}}
