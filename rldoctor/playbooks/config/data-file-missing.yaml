id: data-file-missing
summary: A data file was not found
priority: 1
title: A data file was not found
explanation: >-
  The path is read on the node where Ray put the driver, from that process's working directory. The preprocessing
  script may not have run, ~ and $HOME may differ there, and ray job submit does not upload what .gitignore lists.
  {'A relative path that is not there is looked up as a Hub dataset, which may also be private or out of reach.' if 'Hub' in hit.text else ''}
  {"Given a folder, EasyR1 takes the format from the extension of its first file, so it must hold only data files." if job.runs('easyr1') else ''}
keys: paths.data_named_in(job, hit.text)
log:
  severity: error
  signatures:
    - text: 'FileNotFoundError: '
      pattern: Unable to find '|\.(?:parquet|jsonl|arrow)\b|Couldn't find (?:a dataset script|any data file)
    - {text: No (supported) data files found}
    - {text: doesn't contain any data files}
    - {text: doesn't exist on the Hub, pattern: "Dataset '"}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root' and '/data/rlhf/gsm8k/' not in hit.text  # path-not-set has verl's default
fixes:
  - title: Name the data by an absolute path that every node has
    safety: manual
    steps:
      - >-
        Run the preprocessing script first, and check the path on each node. Write several files as one list:
        [a.parquet,b.parquet].
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/dataset/rl_dataset.py
  - https://github.com/huggingface/datasets/blob/3.6.0/src/datasets/data_files.py
examples:
  - fires: error
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      datasets.exceptions.DatasetNotFoundError: Dataset 'data/math' doesn't exist on the Hub or cannot be accessed.
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      FileNotFoundError: Unable to find '/root/data/gsm8k/train.parquet'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      FileNotFoundError: [Errno 2] No such file or directory: 'nvcc'
