id: remax-with-async-rollout
summary: Before verl 0.5, ReMax cannot use the async rollout
frameworks: {verl: ">=0.4,<0.5"}
title: ReMax asks the workers for its greedy baseline, and with the async rollout they cannot generate
explanation: Only the sampled responses go through the async servers, so the first step fails. It is fixed in 0.5.
config:
  severity: warning
  steps:
    - ask: Is ReMax combined with the async rollout?
      when: algorithm.estimator == 'remax' and cfg.actor_rollout_ref.rollout.mode == 'async'
log:
  severity: error
  signatures:
    - {text: AsyncActorRolloutRefWorker does not support generate_sequences}
  steps:
    - {ask: "Is the estimator ReMax?", when: "algorithm.estimator == 'remax'"}
fixes:
  - {title: Use the synchronous rollout, safety: safe, set: {cfg.actor_rollout_ref.rollout.mode: "'sync'"}}
  - {title: Upgrade to verl 0.5 or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/f0964b665"]
examples:
  - {fires: warning, framework: verl, version: 0.4.1, set: {algorithm.adv_estimator: remax, actor_rollout_ref.rollout.mode: async}}
  - {fires: false, framework: verl, version: 0.4.1, set: {algorithm.adv_estimator: remax}}
  - fires: error
    framework: verl
    version: 0.4.1
    set: {algorithm.adv_estimator: remax, actor_rollout_ref.rollout.mode: async}
    log: "NotImplementedError: AsyncActorRolloutRefWorker does not support generate_sequences\n"
