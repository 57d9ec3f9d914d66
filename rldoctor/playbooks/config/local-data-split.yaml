id: local-data-split
summary: A split is asked of data that does not have it
frameworks: {easyr1: "", openrlhf: "", trinity: "", areal: ""}
let:
  files: "paths.local_splits(job) if job.runs('easyr1', '>=0.3.1') else {}"
title: The dataset has no split of the name that is asked for
explanation: >-
  A local file is always loaded as the split train, whatever it is called and even when it holds the validation data.
  A folder or a Hub dataset has the splits that its file names give.
keys: >-
  list(otherwise(files, [])) or ([openrlhf.flags(job).key(name) for name in ['data.prompt_split', 'eval.split']]
  if job.runs('openrlhf') else switches.keys(job, 'data.validation', 'data.train'))
config:
  severity: error
  stops_at: start-up
  title: "{words.listed(files)} asks a single file for another split than train"
  steps:
    - ask: Is a file followed by such a split?
      when: bool(files)
log:
  severity: error
  signatures:
    - {text: 'Unknown split "', pattern: Should be one of}
    - {text: "'DatasetDict' object has no attribute 'select'"}
fixes:
  - {title: Name the file alone, safety: safe, when: fired('config'), changes: keys.changes(files)}
  - {title: "Ask for a split that the data has: train, for a single file", safety: manual, when: not fired('config')}
sources:
  - "https://github.com/hiyouga/EasyR1/blob/v0.3.2/verl/utils/dataset.py"
  - "https://github.com/OpenRLHF/OpenRLHF/blob/v0.8.11/openrlhf/datasets/utils.py"
examples:
  - {fires: error, framework: easyr1, set: {data.val_files: data/test.parquet@test}, changes: {data.val_files: data/test.parquet}}
  - {fires: error, framework: openrlhf, log: "AttributeError: 'DatasetDict' object has no attribute 'select'\n"}
  - {fires: false, framework: easyr1, set: {data.val_files: hiyouga/math12k@test}}
