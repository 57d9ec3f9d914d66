id: zero-gradients
summary: Samples have advantages, and the gradient is exactly zero
let:
  sign: metrics.zero_gradients(job)
title: "{sign.metric} has been 0 since step {sign.since}, although samples have advantages"
explanation: >-
  No token reaches the loss, or the loss reaches no trainable weight. The loss mask may be empty, rejection sampling
  may drop every token, or the LoRA targets or frozen modules may leave nothing to train.
supersedes: [reward-not-improving]
follows: [rollout-trainer-mismatch, liger-with-fused-kernels, lora-targets, policy-not-updated]
priority: 5
log:
  severity: warning
  steps:
    - ask: Is the gradient norm 0 while advantages are not?
      when: sign
      cites: sign.citations
fixes:
  - title: Check the loss mask and the trainable weights
    safety: manual
    steps: ["Print the sum of the response mask after any rollout correction, and the number of weights that require a gradient."]
sources: ["https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/rollout_corr_helper.py"]
examples:
  - fires: warning
    framework: verl
    log: |
      step:1 - actor/grad_norm:0.0 - critic/advantages/max:1.5 - critic/advantages/min:-1.5
      step:2 - actor/grad_norm:0.0 - critic/advantages/max:1.5 - critic/advantages/min:-1.5
      step:3 - actor/grad_norm:0.0 - critic/advantages/max:1.5 - critic/advantages/min:-1.5
  - fires: false
    framework: verl
    log: |
      step:1 - actor/grad_norm:0.0 - critic/advantages/max:0.0 - critic/advantages/min:0.0
      step:2 - actor/grad_norm:0.0 - critic/advantages/max:0.0 - critic/advantages/min:0.0
      step:3 - actor/grad_norm:0.0 - critic/advantages/max:0.0 - critic/advantages/min:0.0
