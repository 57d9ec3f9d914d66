id: linear-attention-in-torch
summary: Linear attention runs in plain torch, because its kernels are not installed
title: The model's linear attention runs in plain torch, without its kernels
explanation: transformers falls back to a loop over chunks, which is several times slower and takes more memory.
log:
  severity: "'warning' if otherwise(metrics.slow_in(job, 'passes'), None) else 'note'"
  signatures:
    - {text: The fast path is not available because one of the required}
fixes:
  - {title: Install flash-linear-attention and causal-conv1d on every node, safety: manual}
sources: ["https://github.com/huggingface/transformers/pull/46859"]
examples:
  - {fires: note, framework: verl, log: "The fast path is not available because one of the required library is not installed. Falling back to torch implementation.\n"}
  - {fires: false, framework: verl, log: "step:2 - timing_s/gen:40 - timing_s/update_actor:900\n"}
