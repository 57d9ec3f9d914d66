id: kl-loss-estimator
summary: The KL loss uses the k1 estimator, which does not pull towards the reference
frameworks: {openrlhf: ">=0.6.1", verl: "", easyr1: ""}
let:
  k3: "'k3' if job.runs('openrlhf') else 'low_var_kl'"
title: "The KL loss uses the k1 estimator ({knobs.key_of(job, 'kl_loss_estimator')}={knobs.value(job, 'kl_loss_estimator')})"
explanation: >-
  k1 is the log ratio itself. As a loss its gradient does not depend on the reference, so it only adds noise. It suits
  a KL penalty in the reward.
config:
  severity: warning
  steps:
    - ask: Is k1 used as a loss?
      when: knobs.value(job, 'kl_loss') and knobs.value(job, 'kl_loss_estimator') in ('k1', 'kl') and algorithm.kl_coefficient > 0 and ref.present
fixes:
  - {title: "Use {k3}", safety: changes-training, changes: "knobs.turn(job, 'kl_loss_estimator', k3)"}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/cli/train_ppo_ray.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/trainer/ray/ppo_actor.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/core_algos.py
examples:
  - {fires: warning, framework: openrlhf, remove: [algo.kl.estimator], changes: {algo.kl.estimator: k3}}
  - {fires: false, framework: openrlhf, remove: [algo.kl.estimator, algo.kl.use_loss]}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.kl_loss_type: kl}, changes: {actor_rollout_ref.actor.kl_loss_type: low_var_kl}}
  - {fires: warning, framework: easyr1, set: {algorithm.use_kl_loss: true}, changes: {algorithm.kl_penalty: low_var_kl}}
  - {fires: false, framework: easyr1}
