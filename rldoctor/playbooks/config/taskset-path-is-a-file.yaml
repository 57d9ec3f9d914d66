id: taskset-path-is-a-file
summary: A Trinity-RFT taskset names one file where a folder or a Hub dataset is needed
frameworks: {trinity: ""}
let:
  endings: "('.json', '.jsonl', '.parquet', '.csv', '.arrow')"
  files: trinity.taskset_files(job, endings)
title: A taskset's path names a single file, not a folder
explanation: >-
  The path goes to datasets.load_dataset as it is, which takes a directory or the name of a Hub dataset. A file's name
  is looked up on the Hub, or reported as missing although the file is there.
keys: list(otherwise(files, [])) or ['buffer.explorer_input.taskset.path']
priority: 2
supersedes: [data-file-missing]
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does a path end like a data file?
      when: bool(files)
    - ask: Is it read as it is, and not written by a task pipeline?
      when: not given('data_processor.task_pipeline')
log:
  severity: error
  signatures:
    - {text: "doesn't exist on the Hub", pattern: "\\.(?:jsonl?|parquet|csv|arrow)'"}
    - {text: "Couldn't find any data file at", pattern: '\.(?:jsonl?|parquet|csv|arrow)\b'}
fixes:
  - title: Name the folder that holds the file
    safety: manual
    steps:
      - Put the file in a folder of its own, named after its split (train.jsonl, test.jsonl), and give that folder as the path.
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/buffer/reader/file_reader.py
examples:
  - {fires: error, framework: trinity, set: {buffer.explorer_input.taskset.path: data/train.jsonl}}
  - {fires: false, framework: trinity, set: {buffer.explorer_input.taskset.path: data/train}}
  - {fires: false, framework: trinity, set: {buffer.explorer_input.taskset.path: data/train.jsonl, buffer.explorer_input.taskset.storage_type: sql}}
  - {fires: error, framework: trinity, base: none, log: "datasets.exceptions.DatasetNotFoundError: Dataset 'a.json' doesn't exist on the Hub or cannot be accessed.\n"}
