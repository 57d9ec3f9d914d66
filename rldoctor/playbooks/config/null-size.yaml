id: null-size
summary: A size that verl computes with is null or deleted
frameworks: {verl: ""}
each: {size: "hydra_arguments.nulled_sizes(job)"}
let:
  run: verl.setup(job)
title: "{size} needs a number"
explanation: Null does not mean the default here. verl computes with the value, and stops with a TypeError that names no key.
keys: "[size]"
config:
  severity: "'error' if run.stock_entry else 'warning'"
  stops_at: start-up
  steps:
    - ask: Has the size no value?
      when: otherwise(cfg[size], None) is None
fixes:
  - title: "Use the default, {job.schema.defaults[size]}"
    safety: changes-training
    remove: ["{size}"]
priority: 5
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/config.py"
examples:
  - {fires: error, framework: verl, set: {trainer.nnodes: null}}
  - {fires: false, framework: verl, set: {data.val_batch_size: null, actor_rollout_ref.rollout.max_model_len: null}}
