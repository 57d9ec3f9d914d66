id: dapo-kl-in-reward
summary: The DAPO recipe cannot put the KL penalty in the reward before verl 0.6.1
frameworks: {verl: ">=0.4"}
title: The DAPO recipe fails with algorithm.use_kl_in_reward
explanation: >-
  It applies the KL penalty to the rewards before it has computed the response mask and the log-probs that the penalty
  needs. It is a bug that verl 0.6.1 fixed.
keys: "['algorithm.use_kl_in_reward']"
supersedes: [batch-field-missing]
config:
  severity: error
  steps:
    - ask: Is the penalty in the reward, in such a release?
      when: job.runs('verl', '<0.6.1') and cfg.algorithm.use_kl_in_reward
    - ask: Does the DAPO recipe run?
      when: verl.setup(job).module.endswith('.main_dapo')
log:
  severity: error
  signatures:
    - text: not found in TensorDict with keys
      pattern: 'key \W*(?:response_mask|old_log_probs)'
  steps:
    - ask: Did the KL penalty ask for it?
      when: crash.passed_through(job, 'apply_kl_penalty')
fixes:
  - title: Put the KL term in the loss
    safety: changes-training
    tradeoff: Its weight is then actor.kl_loss_coef.
    set: {cfg.algorithm.use_kl_in_reward: false, cfg.actor_rollout_ref.actor.use_kl_loss: true}
  - {title: Upgrade to verl 0.6.1 or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/ede8cdd22", "https://github.com/Shenzhi-Wang/Beyond-the-80-20-Rule-RLVR/issues/20"]
examples:
  - {fires: error, framework: verl, version: "0.5.0", script: "python3 -m recipe.dapo.main_dapo algorithm.use_kl_in_reward=True\n"}
  - {fires: false, framework: verl, version: "0.5.0", set: {algorithm.use_kl_in_reward: true}}
