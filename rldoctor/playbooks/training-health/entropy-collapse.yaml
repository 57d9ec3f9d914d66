id: entropy-collapse
summary: Entropy has fallen so far that the policy no longer explores
let:
  sign: metrics.entropy_collapse(job)
title: "Entropy collapsed from {sign.before:.2g} to {sign.now:.2g} by step {sign.since}"
explanation: >-
  The samples of a prompt are now nearly identical, so there is little exploration left to learn from.
  {'The reward has stopped rising, short of its ceiling.' if sign.kind == 'stalled' else
  'That is harmless while the reward still rises or is near its ceiling.'}
follows: [learning-rate-too-high, greedy-groups]
priority: 3
log:
  severity: "'warning' if sign.kind == 'stalled' else 'note'"
  steps:
    - ask: Is the entropy below 0.04, and an eighth of its start?
      when: sign
      cites: sign.citations
fixes:
  - title: Widen the upper clip to 0.28, as DAPO does
    safety: changes-training
    when: otherwise((cfg[knobs.key_of(job, 'upper_clip')] or 0) < 0.28, False)
    tradeoff: It acts only where a batch makes several updates. Resume from a checkpoint before step {sign.since}.
    changes: knobs.turn(job, 'upper_clip', 0.28)
  - title: Add a small entropy bonus
    safety: changes-training
    when: otherwise(algorithm.entropy_coefficient == 0, False)
    tradeoff: It needs more GPU memory, and too much of it makes the entropy blow up.
    set: {algorithm.entropy_coefficient: 0.001}
  - title: Slow the loss of entropy
    safety: manual
    steps: ["Use a higher upper clip, a lower learning rate, a temperature of 1, or more and harder prompts."]
sources: ["https://github.com/verl-project/verl/blob/main/docs/algo/dapo.md", "https://github.com/PRIME-RL/Entropy-Mechanism-of-RL"]
examples:
  - fires: warning
    framework: verl
    changes: {actor_rollout_ref.actor.clip_ratio_high: 0.28}
    log: |
      step:1 - actor/entropy:0.6 - critic/score/mean:0.3
      step:2 - actor/entropy:0.4 - critic/score/mean:0.42
      step:3 - actor/entropy:0.1 - critic/score/mean:0.41
      step:4 - actor/entropy:0.02 - critic/score/mean:0.40
      step:5 - actor/entropy:0.01 - critic/score/mean:0.42
      step:6 - actor/entropy:0.01 - critic/score/mean:0.41
  - fires: false
    framework: verl
    log: |
      step:1 - actor/entropy:0.5
      step:2 - actor/entropy:0.3
      step:3 - actor/entropy:0.2
      step:4 - actor/entropy:0.1
      step:5 - actor/entropy:0.07
      step:6 - actor/entropy:0.06
