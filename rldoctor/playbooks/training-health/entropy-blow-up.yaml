id: entropy-blow-up
summary: Entropy keeps rising until the policy degrades
let:
  sign: metrics.entropy_blow_up(job)
  cut: metrics.truncation(job)
  bonus: otherwise(algorithm.entropy_coefficient, 0)
title: "Entropy rose from {sign.before:.2g} to {sign.now:.2g}{f' under an entropy bonus of {bonus:g}' if bonus > 0 else ''}"
explanation: >-
  The policy is drifting towards random text.
  {'The entropy bonus pushes on every token, also where advantages are zero, and with little else to oppose it, it wins.'
  if bonus > 0 else
  'An entropy bonus, a wide upper clip, a high learning rate or mostly negative advantages can each drive that.'}
follows: [learning-rate-too-high, fused-kernel-log-probs, tool-output-in-loss]
priority: 7
log:
  severity: warning
  steps:
    - ask: Has the entropy tripled, to more than exploration needs?
      when: sign
      cites: sign.citations
fixes:
  - title: Remove the entropy bonus
    safety: changes-training
    when: bonus > 0
    tradeoff: Resume from a checkpoint before step {sign.since}.
    set: {algorithm.entropy_coefficient: 0}
  - title: Sample at temperature 1
    safety: changes-training
    when: rollout.temperature > 1.2
    set: {rollout.temperature: 1.0}
  - title: Give responses twice the room
    safety: changes-training
    when: otherwise(cut and cut.kind == 'always' and cut.now >= 0.3, False)
    tradeoff: Truncated responses are penalised token by token, good reasoning included. Steps take longer and need more GPU memory.
    changes: metrics.longer_responses(job, 2 * lengths.response)
  - title: Narrow the upper clip to 0.2
    safety: changes-training
    when: otherwise((cfg[knobs.key_of(job, 'upper_clip')] or 0) > 0.2, False)
    changes: knobs.turn(job, 'upper_clip', 0.2)
  - title: Halve the learning rate
    safety: changes-training
    tradeoff: Resume from a checkpoint before step {sign.since}.
    set: {algorithm.learning_rate: algorithm.learning_rate / 2}
  - title: Check for an entropy bonus
    safety: manual
    when: otherwise(algorithm.entropy_coefficient is None, True)
    steps: ["Set the entropy coefficient (entropy_coeff) to 0. verl's default was 0.001 up to 0.3."]
sources:
  - https://github.com/verl-project/verl/issues/2738
  - https://github.com/verl-project/verl/pull/781
examples:
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.actor.entropy_coeff: 0.01}
    changes: {actor_rollout_ref.actor.entropy_coeff: 0}
    log: |
      step:1 - actor/entropy:0.5
      step:2 - actor/entropy:0.5
      step:3 - actor/entropy:0.8
      step:4 - actor/entropy:1.6
      step:5 - actor/entropy:3.1
      step:6 - actor/entropy:4.4
  - fires: false
    framework: verl
    log: |
      step:1 - actor/entropy:0.3
      step:2 - actor/entropy:0.2
      step:3 - actor/entropy:0.3
      step:4 - actor/entropy:0.5
      step:5 - actor/entropy:0.7
      step:6 - actor/entropy:0.8
