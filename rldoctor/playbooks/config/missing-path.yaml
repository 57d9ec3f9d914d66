id: missing-path
summary: A model or data path does not exist on this machine (with --check-paths)
each: {place: "layout.missing_paths(job) if job.case.context.check_paths else []"}
title: "{place.path} does not exist on this machine"
explanation: The job will stop when it loads this path. Relative paths start from the folder that it is launched in.
keys: "[place.key]"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the path missing here?
      when: true
fixes:
  - title: Correct the path
    safety: manual
    steps: ["Point {place.key} at the right place, or copy the files there on every node."]
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/fs.py"]
examples:
  - {fires: error, framework: verl, set: {data.train_files: /no/such/train.parquet}, options: {check_paths: true}}
  - {fires: false, framework: verl, set: {data.train_files: /no/such/train.parquet}}
