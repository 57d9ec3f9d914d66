id: validation-frozen
summary: Every validation gives exactly the same score
let:
  sign: metrics.frozen_validation(job)
title: "All {sign.steps} validations gave exactly {sign.now:.4g}"
explanation: >-
  The engine writes the same responses each time. Either the weight sync does not reach it, or the actor's weights do
  not change.
supersedes: [reward-not-improving]
follows: [engine-weights-stale, adapter-not-synced, lora-not-served, policy-not-updated, warmup-without-critic, learning-rate-too-low, long-warm-up, bf16-weights,
  non-finite-gradients, zero-gradients, no-advantage, flat-reward]
priority: 4
log:
  severity: warning
  steps:
    - ask: Did four validations or more, and all so far, give one score?
      when: sign
      cites: sign.citations
fixes:
  - title: See whether the actor changes
    safety: manual
    steps: ["If the KL to the reference grows, it does, and the weight sync is at fault. If not, check the learning rate and the gradient norm."]
sources: ["https://github.com/verl-project/verl/issues/7495"]
examples:
  - fires: warning
    framework: verl
    log: |
      step:0 - val-core/gsm8k/acc/mean@1:0.41243
      step:5 - val-core/gsm8k/acc/mean@1:0.41243
      step:10 - val-core/gsm8k/acc/mean@1:0.41243
      step:15 - val-core/gsm8k/acc/mean@1:0.41243
  - fires: false # 4 of 30 problems
    framework: verl
    log: |
      step:0 - val-core/aime/acc/mean@1:0.133333
      step:5 - val-core/aime/acc/mean@1:0.133333
      step:10 - val-core/aime/acc/mean@1:0.133333
      step:15 - val-core/aime/acc/mean@1:0.133333
