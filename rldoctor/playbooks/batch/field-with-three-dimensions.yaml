id: field-with-three-dimensions
summary: Before verl 0.6, two batches cannot be joined if a non-tensor field has three dimensions
frameworks: {verl: ""}
title: A non-tensor field of the batch has more than two dimensions, which this verl cannot compare
explanation: >-
  DataProto.union compares shared fields as pandas tables. NumPy stacks a column of nested lists, such as
  multi-modal data or messages, into more dimensions whenever all its rows have the same length.
log:
  severity: error
  signatures:
    - {text: Must pass 2-d input}
  steps:
    - ask: Were two batches being joined?
      when: crash.passed_through(job, 'union')
fixes:
  - {title: "Upgrade to verl 0.6 or later, or store the field as a 1-D array of objects", safety: manual}
sources: ["https://github.com/verl-project/verl/commit/00ac37fe5", "https://github.com/verl-project/verl/commit/23aa10533"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/protocol.py", line 40, in union_numpy_dict
      ValueError: Must pass 2-d input. shape=(8, 2, 3)
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/reward.py", line 40, in run
      ValueError: Must pass 2-d input. shape=(8, 2, 3)
