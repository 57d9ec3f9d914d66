id: data-from-newer-datasets
summary: The data was written by datasets 4, and an older version reads it
title: The data was written by datasets 4.0 or later, and the job has an older version
explanation: Version 4 records a new List feature type in parquet metadata and in its cache, which earlier versions do not know.
log:
  severity: error
  signatures:
    - {text: "Feature type 'List' not found"}
fixes:
  - title: Upgrade datasets to 4.0, or preprocess the data again in the training environment
    safety: manual
    steps: ["Then clear ~/.cache/huggingface/datasets, whose entries carry the same type."]
sources: ["https://github.com/verl-project/verl/issues/2723"]
examples:
  - {fires: error, framework: verl, log: "ValueError: Feature type 'List' not found. Available feature types: ['Value']\n"}
  - {fires: false, framework: verl, log: "ValueError: Feature 'answer' not found\n"}
