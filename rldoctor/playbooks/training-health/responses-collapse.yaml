id: responses-collapse
summary: Responses have shrunk to a few tokens
let:
  sign: metrics.length_collapse(job)
title: "Responses shrank from {sign.before:.0f} tokens to {sign.now:.0f} by step {sign.since}"
explanation: >-
  The policy has stopped reasoning. That is often reward hacking: a bare guess or an empty format scores as well as an
  attempt, or a length penalty outweighs a right answer.
keys: "[knobs.key_of(job, 'reward_function')]"
follows: [reward-discounted, truncated-responses]
priority: 2
log:
  severity: warning
  steps:
    - ask: Are responses below 32 tokens, and a tenth of their first length?
      when: sign
      cites: sign.citations
fixes:
  - title: See what the reward function gives the short responses
    safety: manual
    steps: ["If it pays for them, close that gap and resume from a checkpoint before step {sign.since}."]
sources: ["https://github.com/huggingface/open-r1/issues/373"]
examples:
  - fires: warning
    framework: verl
    log: |
      step:1 - response_length/mean:410
      step:2 - response_length/mean:380
      step:3 - response_length/mean:120
      step:4 - response_length/mean:14
      step:5 - response_length/mean:9
      step:6 - response_length/mean:9
  - fires: false
    framework: verl
    log: |
      step:1 - response_length/mean:410
      step:2 - response_length/mean:380
      step:3 - response_length/mean:220
      step:4 - response_length/mean:160
      step:5 - response_length/mean:150
      step:6 - response_length/mean:150
