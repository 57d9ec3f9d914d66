id: returns-stop-at-tool-output
summary: Before verl 0.9, REINFORCE++ credits only the last turn of an episode with the reward
frameworks: {verl: ">=0.5,<0.9"}
title: REINFORCE++ gives the reward to the last assistant turn only
explanation: >-
  reinforce_plus_plus sums the return backwards from the last token, and resets it at each masked token. Tool output is
  masked, so in a multi-turn episode the earlier turns, with their tool calls, get none of the outcome reward.
keys: "['algorithm.adv_estimator']"
priority: 5
config:
  severity: warning
  steps:
    - ask: Is the estimator REINFORCE++?
      when: algorithm.estimator == 'reinforce_plus_plus'
    - ask: Do episodes have several turns?
      when: >-
        cfg.actor_rollout_ref.rollout.multi_turn.enable
        or otherwise(cfg.actor_rollout_ref.rollout.agent.default_agent_loop, '') == 'tool_agent'
fixes:
  - title: Use REINFORCE++ with a group baseline, which credits every turn
    safety: changes-training
    when: batch.samples_per_prompt > 1
    set: {cfg.algorithm.adv_estimator: "'reinforce_plus_plus_baseline'"}
  - {title: "Use verl 0.9 or later, which carries the return over tool output", safety: manual}
sources: ["https://github.com/verl-project/verl/commit/8a1bf6d5b"]
examples:
  - fires: warning
    framework: verl
    version: 0.8.0
    set: &turns {algorithm.adv_estimator: reinforce_plus_plus, actor_rollout_ref.rollout.multi_turn.enable: true}
    changes: {algorithm.adv_estimator: reinforce_plus_plus_baseline}
  - {fires: false, framework: verl, version: 0.9.0, set: *turns}
  - {fires: false, framework: verl, version: 0.8.0, set: {algorithm.adv_estimator: reinforce_plus_plus}}
