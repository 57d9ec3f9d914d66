id: non-finite-reward
summary: The reward function returns NaN or infinity
let:
  sign: metrics.non_finite_reward(job)
title: "{sign.metric} is {sign.now} in {sign.steps} step(s), first in step {sign.since}"
explanation: >-
  One NaN or infinite reward spreads through the advantages of its group or batch into the gradient. The trainer is
  not at fault.
keys: "[knobs.key_of(job, 'reward_function')]"
priority: 10
log:
  severity: warning
  steps:
    - ask: Is the mean reward not finite?
      when: sign
      cites: sign.citations
fixes:
  - title: Make the reward function return a finite number for every response
    safety: manual
    steps: ["Look for a division by zero or a mean of nothing on empty responses, and for a failed call to a reward model."]
sources: ["https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/core_algos.py"]
examples:
  - fires: warning
    framework: verl
    log: |
      step:1 - critic/score/mean:0.3
      step:2 - critic/score/mean:nan
      step:3 - critic/score/mean:0.4
  - fires: false
    framework: verl
    log: |
      step:1 - critic/score/mean:0.3
      step:2 - critic/score/mean:0.4
