id: reference-mismatch
summary: Actor and reference disagree before the first update
let:
  sign: metrics.reference_gap(job)
title: "{sign.metric} is {sign.now:.3g} in the first step, where it should be about 0"
explanation: >-
  Actor and reference start from the same weights. If their KL is large at once, one of them loaded other weights or
  computes its log-probs differently, and the KL term pulls the policy the wrong way.
follows: [trainer-temperature, packed-attention-leak, fused-kernel-log-probs]
priority: 6
log:
  severity: warning
  steps:
    - ask: Is the KL of the first step above 0.5?
      when: sign
      cites: sign.citations
    - ask: Are they meant to be the same model?
      when: otherwise(ref.model_path == actor.model_path, True)
fixes:
  - title: Load and run the reference as the actor is
    safety: manual
    steps:
      - Compare their checkpoints, dtype, temperature, packing, fused kernels and parallel sizes.
      - If they agree, the first updates are too large. Lower the learning rate.
sources: ["https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/core_algos.py"]
examples:
  - fires: warning
    framework: verl
    log: |
      step:1 - actor/kl_loss:6.2
      step:2 - actor/kl_loss:6.1
  - fires: false # a resumed run
    framework: verl
    log: |
      step:201 - actor/kl_loss:0.6
      step:202 - actor/kl_loss:0.6
