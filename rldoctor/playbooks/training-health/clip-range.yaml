id: clip-range
summary: The clip range does not suit the policy loss
frameworks: {verl: "", easyr1: "", areal: ""}
let:
  low: knobs.value(job, 'lower_clip', 0.2)
  loss: knobs.value(job, 'policy_loss', 'vanilla')
  too_wide: loss in ('gspo', 'gspo_token', 'sequence') and low >= 0.1
  bounds: "(3e-4, 4e-4) if too_wide else (0.2, 0.28)"
title: >-
  {f'GSPO runs with a clip range of {low:g}, which is made for token ratios' if too_wide else
  f'A clip range of {low:g} is made for GSPO, and this loss clips each token'}
explanation: >-
  {'The ratio of a whole sequence stays far closer to 1 than that of a token, so this range never clips and nothing bounds an update.'
  if too_wide else 'Token ratios leave so narrow a range at once, so most of the batch gives no gradient after its first update.'}
priority: 2
config:
  severity: "'note' if too_wide else 'warning'"
  steps:
    - ask: Is the range far from the one that this loss needs?
      when: too_wide or (loss in ('vanilla', 'default', 'token') and 0 < low < 0.01)
fixes:
  - title: "Clip at {bounds[0]:g} below and {bounds[1]:g} above"
    safety: changes-training
    changes: >-
      [knobs.turn(job, 'lower_clip', bounds[0]), otherwise(knobs.turn(job, 'upper_clip', bounds[1]), [])]
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/core_algos.py", "https://github.com/hiyouga/EasyR1/tree/main/examples"]
examples:
  - {fires: note, framework: verl, set: {actor_rollout_ref.actor.policy_loss.loss_mode: gspo}, changes: {actor_rollout_ref.actor.clip_ratio_low: 0.0003}}
  - {fires: warning, framework: easyr1, set: {worker.actor.clip_ratio_low: 0.0003}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.policy_loss.loss_mode: gspo, actor_rollout_ref.actor.clip_ratio_low: 0.0003}}
