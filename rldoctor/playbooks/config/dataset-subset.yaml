id: dataset-subset
summary: The dataset has no subset of the name that is asked for, or needs one
frameworks: {trinity: ""}
let:
  name: "'buffer.explorer_input.taskset.subset_name'"
  asked: otherwise(hit.asked, None)
  is_training: otherwise(cfg[name], None) == asked
title: "{f'The dataset has no subset {asked}' if asked else 'The dataset has several subsets, and none is named'}"
explanation: >-
  subset_name is passed to load_dataset. The examples' main is a subset of GSM8K, and most other data has only default.
keys: "[name if is_training else 'buffer.explorer_input.eval_tasksets']"
log:
  severity: error
  signatures:
    - {text: "BuilderConfig '", pattern: "Config '(?P<asked>[^']+)' not found. Available: .'(?P<first>[^']+)'"}
    - {text: Config name is missing, pattern: '(?P<asked>^$)?'}
fixes:
  - title: Read the subset {hit.first}
    safety: changes-training
    when: asked and is_training
    set: {"cfg[name]": str(hit.first)}
  - title: Set subset_name of each taskset to a subset that the message lists
    safety: manual
sources: ["https://github.com/agentscope-ai/Trinity-RFT/blob/v0.4.1/trinity/buffer/reader/file_reader.py"]
examples:
  - fires: error
    framework: trinity
    set: {buffer.explorer_input.taskset.subset_name: main}
    log: "ValueError: BuilderConfig 'main' not found. Available: ['default']\n"
    changes: {buffer.explorer_input.taskset.subset_name: default}
  - {fires: error, framework: trinity, log: "ValueError: Config name is missing.\n"}
  - {fires: false, framework: trinity, log: "Using custom data configuration default\n"}
