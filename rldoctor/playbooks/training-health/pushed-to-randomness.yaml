id: pushed-to-randomness
summary: An entropy bonus or a high temperature pushes the policy towards random text
let:
  hot: rollout.temperature >= 1.5
  inherited: job.runs('verl', '<0.3.1') and not given(key(algorithm.entropy_coefficient)) and algorithm.group_baseline
title: >-
  {f'At temperature {rollout.temperature:g}, long responses drift into random tokens' if hot else
  f'An entropy bonus of {algorithm.entropy_coefficient:g} can drive the entropy up until the policy degrades'}
explanation: >-
  {'Each unlikely token makes the next more likely, and such responses all score 0.' if hot else
  'It pushes on every token, also where advantages are zero.'}{" It is the default of this release, and 0 from verl 0.4." if inherited and not hot else ''}
priority: -4
config:
  severity: note
  steps:
    - ask: Is the temperature 1.5 or more, the bonus 0.005 or more, or an old default in effect under GRPO?
      when: actor.present and (hot or algorithm.entropy_coefficient >= 0.005 or (inherited and algorithm.entropy_coefficient > 0))
    - ask: Are there no metrics to settle it?
      when: knobs.unmeasured(job)
fixes:
  - {title: Sample at temperature 1, safety: changes-training, when: hot, set: {rollout.temperature: 1.0}}
  - {title: Remove the entropy bonus, safety: changes-training, when: not hot, set: {algorithm.entropy_coefficient: 0}}
sources: ["https://github.com/verl-project/verl/pull/781"]
examples:
  - {fires: note, framework: verl, set: {actor_rollout_ref.rollout.temperature: 2.0}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.actor.entropy_coeff: 0.01}, changes: {actor_rollout_ref.actor.entropy_coeff: 0}}
  - {fires: note, framework: verl, version: 0.3.0.post1}
  - {fires: false, framework: verl, version: 0.3.0.post1, set: {actor_rollout_ref.actor.entropy_coeff: 0}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.entropy_coeff: 0.001}}
