id: request-with-several-samples
summary: An AReaL workflow asks the engine for several samples in one request
frameworks: {areal: ""}
title: The workflow sends gconfig.n_samples to the engine, which takes one sample per request
explanation: The group size in the config is right. A workflow makes one request for each sample of the group.
log:
  severity: error
  signatures:
    - {text: support n_samples > 1}
fixes:
  - title: Build each request with gconfig.new(n_samples=1)
    safety: manual
    steps: ["Compare the workflow with areal/workflow/rlvr.py in your checkout."]
sources: ["https://github.com/areal-project/AReaL/blob/v0.5.1/areal/core/remote_inf_engine.py"]
examples:
  - {fires: error, framework: areal, log: "ValueError: Inference engines do not support n_samples > 1. Please call generate multiple times\n"}
  - {fires: false, framework: areal, log: "n_samples: 4\n"}
