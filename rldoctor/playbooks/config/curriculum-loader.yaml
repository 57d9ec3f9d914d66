id: curriculum-loader
summary: A curriculum sampler runs with loader workers
frameworks: {verl: ">=0.5,<0.8"}
title: "data.sampler needs data.dataloader_num_workers=0"
explanation: "Loader workers fetch batches before the sampler can reorder them, so verl refuses the default of 8."
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are there loader workers?
      when: "cfg.data.sampler.class_path and batch.loader_workers"
log:
  severity: error
  signatures:
    - {text: "If using curriculum, num_workers must be 0"}
fixes:
  - title: "Load in the driver"
    safety: safe
    set: {batch.loader_workers: 0}
sources:
  - "https://github.com/verl-project/verl/blob/v0.6.1/verl/trainer/main_ppo.py"
examples:
  - {fires: error, framework: verl, version: "0.6.1", set: {data.sampler.class_path: sampler.py}}
  - {fires: false, framework: verl, version: "0.6.1"}
