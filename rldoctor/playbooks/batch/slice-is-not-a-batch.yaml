id: slice-is-not-a-batch
summary: Indexing a DataProto gave a DataProtoItem where a batch is needed
frameworks: {verl: "", easyr1: ""}
title: A sliced or filtered batch is a DataProtoItem, which has no {hit.name}
explanation: >-
  Before verl 0.3, and in the forks of that time, any index into a DataProto gives a DataProtoItem; in 0.3 a mask or a
  list still does. Code that filters a batch, or removes the padding that made it divide among the GPUs, then fails.
log:
  severity: error
  signatures:
    - {text: "'DataProtoItem' object has no attribute", pattern: "attribute '(?P<name>\\w+)'"}
fixes:
  - title: Upgrade, or make a DataProto of the result
    safety: manual
    steps:
      - Write DataProto(batch=item.batch, non_tensor_batch=item.non_tensor_batch, meta_info=item.meta_info) after the indexing.
      - If it follows unpad_dataproto, a batch or validation set that divides by the GPU count avoids it.
sources: ["https://github.com/verl-project/verl/commit/44a65f956"]
examples:
  - {fires: error, framework: verl, log: "AttributeError: 'DataProtoItem' object has no attribute 'chunk'\n"}
  - {fires: false, framework: verl, log: "AttributeError: 'DataProto' object has no attribute 'keys'\n"}
