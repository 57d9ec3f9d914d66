id: drafts-rejected
summary: Speculative decoding accepts almost no drafted tokens
frameworks: {verl: ""}
let:
  sign: metrics.rejected_drafts(job)
title: "Speculative decoding gains nothing: the acceptance length is {sign.now:.2f}"
explanation: >-
  At 1.0 every drafted token is rejected, so drafting only adds time. The draft model does not match the policy, or has
  not followed it through training.
follows: [drafter-never-trains, drafter-intervals, mtp-drafter-lost-in-sleep]
log:
  severity: warning
  steps:
    - ask: Is the acceptance length below 1.2, and not rising?
      when: sign
      cites: sign.citations
fixes:
  - title: Use a draft model that was trained for this policy
    safety: manual
    steps: ["Check its checkpoint and algorithm, and that its updates reach the engine. Otherwise turn speculative decoding off."]
sources: ["https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/ray_trainer.py"]
examples:
  - fires: warning
    framework: speco
    log: |
      step:1 - drafter/spec_decode/mean_acceptance_length:1.04
      step:2 - drafter/spec_decode/mean_acceptance_length:1.03
      step:3 - drafter/spec_decode/mean_acceptance_length:1.03
  - fires: false
    framework: speco
    log: |
      step:1 - drafter/spec_decode/mean_acceptance_length:1.02
      step:2 - drafter/spec_decode/mean_acceptance_length:1.09
      step:3 - drafter/spec_decode/mean_acceptance_length:1.18
