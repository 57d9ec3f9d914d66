id: data-file-unreadable
summary: A data file is not valid parquet or JSON
let:
  texts: >-
    paths.data_ending(job, '.jsonl', '.json') if job.runs('verl', '<0.7') else paths.data_ending(job, '.jsonl')
    if job.runs('verl', '<0.7.1') else []
title: A data file is not valid parquet or JSON
explanation: >-
  It is a Git LFS pointer, a cut-off download, or in another format than the loader expects. Older verl reads
  every file as parquet.
keys: otherwise(texts, None) or paths.data_named_in(job, otherwise(hit.text, ''))
config:
  severity: warning
  title: "{words.listed(texts)} names a JSON file, and this release reads it as parquet or refuses it"
  explanation: verl reads .json files from 0.7.0, and .jsonl files from 0.7.1. Before that it takes parquet alone.
  steps:
    - ask: Does verl's own dataset class get a format that it does not read?
      when: texts and job.framework.name == 'verl' and verl.setup(job).stock_entry and not otherwise(cfg.data.custom_cls.path, None)
    - ask: Is there no sign that a fork read it?
      when: not (job.case.log and job.log.step_reached)
log:
  severity: error
  signatures:
    - {text: Parquet magic bytes not found}
    - {text: 'Parquet file size is '}
    - {text: Couldn't deserialize thrift}
    - {text: 'JSON parse error: '}
    - {text: Repetition level histogram size mismatch}
    - {text: 'Unsupported file format: '}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Download or convert the file again
    safety: manual
    steps:
      - >-
        Check its size, and open it with pandas.read_parquet. Run git lfs pull for a cloned dataset, and convert
        JSON to parquet.
      - 'A histogram size mismatch is pyarrow 19.0.0 reading a newer file: upgrade pyarrow.'
sources:
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/utils/dataset/rl_dataset.py
examples:
  - {fires: warning, framework: verl, version: "0.5.0", set: {data.train_files: train.jsonl}}
  - {fires: false, framework: verl, version: "0.7.1", set: {data.train_files: train.jsonl}}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/dataset/rl_dataset.py", line 40, in _read_files
          pd.read_parquet(path)
      pyarrow.lib.ArrowInvalid: Parquet magic bytes not found in footer.
  - fires: false
    framework: verl
    log: |
      Generating train split: 7473 examples
