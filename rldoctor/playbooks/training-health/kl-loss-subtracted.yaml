id: kl-loss-subtracted
summary: verl's first GRPO, as TinyZero has it, subtracts the KL loss
frameworks: {verl: "<0.2"}
title: This verl may subtract the KL loss, which pushes the policy away from the reference
explanation: >-
  The sign was wrong until 1 February 2025, and TinyZero still has it. The KL then grows until the responses
  degenerate or the gradients overflow. Search-R1, Logic-RL and verl 0.2 add it, as they should.
keys: "['actor_rollout_ref.actor.use_kl_loss', 'actor_rollout_ref.actor.kl_loss_coef']"
config:
  severity: note
  steps:
    - ask: Is the KL in the loss, in a fork that is not known to have the fix?
      when: cfg.actor_rollout_ref.actor.use_kl_loss and cfg.actor_rollout_ref.actor.kl_loss_coef > 0 and not has('actor_rollout_ref.actor.state_masking')
fixes:
  - title: Correct the sign
    safety: manual
    steps: ["In update_policy of verl/workers/actor/dp_actor.py, the KL term must be added to policy_loss."]
  - {title: Train without the KL term, safety: changes-training, set: {cfg.actor_rollout_ref.actor.kl_loss_coef: 0.0}}
sources: ["https://github.com/verl-project/verl/commit/a65c9157b", "https://github.com/Jiayi-Pan/TinyZero/blob/main/verl/workers/actor/dp_actor.py"]
examples:
  - {fires: note, framework: verl, version: "0.1+20250126"}
  - {fires: false, framework: verl, version: "0.2"}
