id: reward-discounted
summary: A discount below 1 keeps the reward from reaching the start of a long response
let:
  knob: "'gamma' if knobs.value(job, 'gamma', 1) < 1 or not critic.present else 'lambda'"
  factor: knobs.value(job, knob, 1)
title: "With {knobs.key_of(job, knob)}={factor:g}, the reward reaches only about the last {1 / (1 - factor):.0f} tokens"
explanation: >-
  The reward comes at the last token, and the discount {knob} applies once for each token, not for each turn.
  {'Early tokens get next to no signal, and short responses are favoured.' if knob == 'gamma' else
  'Earlier tokens learn only from the critic, which starts untrained, so long responses tend to shrink.'}
keys: "[knobs.key_of(job, knob)]"
priority: 1
config:
  severity: note
  steps:
    - ask: Is there a discount?
      when: 0 < factor < 1
    - ask: Does the estimator apply it?
      when: job.runs('areal') or critic.present or algorithm.estimator in ('reinforce_plus_plus', 'reinforce')
    - ask: Are responses many times longer than its reach?
      when: (lengths.response or lengths.total) * (1 - factor) >= (5 if knob == 'gamma' else 100)
fixes:
  - {title: Do not discount, safety: changes-training, changes: "knobs.turn(job, knob, 1.0)"}
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/core_algos.py"]
examples:
  - {fires: note, framework: verl, base: verl-ppo, set: {algorithm.gamma: 0.99}, changes: {algorithm.gamma: 1.0}}
  - {fires: note, framework: verl, base: verl-ppo, set: {algorithm.lam: 0.95}, changes: {algorithm.lam: 1.0}}
  - {fires: false, framework: verl, set: {algorithm.gamma: 0.99}}
  - {fires: false, framework: verl, base: verl-ppo, set: {algorithm.lam: 0.95, data.max_response_length: 512}}
