id: other-kl-term
summary: The script sets one of verl's two KL terms, and the other is the one in effect
frameworks: {verl: ""}
let:
  run: verl.setup(job)
  loss: "'actor_rollout_ref.actor.kl_loss_coef'"
  penalty: "'algorithm.kl_ctrl.kl_coef'"
  in_loss: cfg.actor_rollout_ref.actor.use_kl_loss
  active: loss if in_loss else penalty
title: >-
  {f'{penalty}={cfg[penalty]} has no effect, and the KL loss keeps its default weight of {cfg[loss]}' if in_loss else
  f'With use_kl_loss off, this release still takes a KL penalty of {cfg[penalty]} from the reward'}
explanation: >-
  verl has a KL term in the loss, weighed by kl_loss_coef, and one in the reward, weighed by kl_ctrl.kl_coef.
  {'Only the first is on here.' if in_loss else 'Before 0.4, turning the first off turns the second on.'}
keys: "[active, 'actor_rollout_ref.actor.use_kl_loss']"
priority: -2
config:
  severity: note
  steps:
    - ask: Is the term in effect left at its default weight?
      when: not given(active) and cfg[active] > 0
    - ask: Does the script choose a weight for the other one, or turn the KL loss off in a release that then penalises the reward?
      when: >-
        not run.kl_in_reward and given(penalty) and cfg[penalty] != cfg[loss] if in_loss else
        run.kl_in_reward and not has('algorithm.use_kl_in_reward') and given('actor_rollout_ref.actor.use_kl_loss')
fixes:
  - title: "Set {active} to {cfg[penalty] if in_loss else 0}"
    safety: changes-training
    set: {"cfg[active]": "cfg[penalty] if in_loss else 0.0"}
sources: ["https://github.com/verl-project/verl/pull/644", "https://github.com/verl-project/verl/issues/211"]
examples:
  - {fires: note, framework: verl, version: "0.2", set: {actor_rollout_ref.actor.use_kl_loss: false}, changes: {algorithm.kl_ctrl.kl_coef: 0.0}}
  - {fires: false, framework: verl, version: 0.4.1, set: {actor_rollout_ref.actor.use_kl_loss: false}}
  - fires: note
    framework: verl
    set: {algorithm.kl_ctrl.kl_coef: 0.04}
    changes: {actor_rollout_ref.actor.kl_loss_coef: 0.04}
  - {fires: false, framework: verl, set: {algorithm.kl_ctrl.kl_coef: 0.04, actor_rollout_ref.actor.kl_loss_coef: 0.01}}
