id: kl-suffix-unimplemented
summary: Before verl 0.8, a KL estimator whose name ends in + raises NotImplementedError
frameworks: {verl: ">=0.6,<0.8"}
each:
  name: "['actor_rollout_ref.actor.kl_loss_type', 'algorithm.kl_penalty']"
title: "{name}={cfg[name]} raises NotImplementedError in this release"
explanation: >-
  The docs offer the + suffix for a straight-through gradient, but kl_penalty looks the estimator up without stripping
  it, so the first step fails. verl 0.8 fixed it.
keys: "[name]"
config:
  severity: error
  steps:
    - ask: Does the name end in +?
      when: str(cfg[name]).endswith('+')
    - ask: Is that KL term on?
      when: cfg.algorithm.use_kl_in_reward if name == 'algorithm.kl_penalty' else cfg.actor_rollout_ref.actor.use_kl_loss
fixes:
  - title: Use k2, which has the gradient that the suffix stands for
    safety: changes-training
    set: {"cfg[name]": "'k2'"}
  - {title: Use verl 0.8 or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/7e80ab0cf"]
examples:
  - {fires: error, framework: verl, version: 0.7.1, set: {actor_rollout_ref.actor.kl_loss_type: k3+}, changes: {actor_rollout_ref.actor.kl_loss_type: k2}}
  - {fires: false, framework: verl, version: 0.8.0, set: {actor_rollout_ref.actor.kl_loss_type: k3+}}
  - {fires: false, framework: verl, version: 0.7.1, set: {algorithm.kl_penalty: k3+}}
