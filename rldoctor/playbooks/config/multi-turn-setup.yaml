id: multi-turn-setup
summary: Multi-turn rollouts lack tools or use another estimator than GRPO
frameworks: {verl: ">=0.4,<0.5"}
title: "Multi-turn rollouts need a tool config and GRPO in this release"
explanation: "verl 0.4 asserts both when it starts."
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is either missing?
      when: "cfg.actor_rollout_ref.rollout.multi_turn.enable and (algorithm.estimator != 'grpo' or not (cfg.actor_rollout_ref.rollout.multi_turn.tool_config_path or otherwise(cfg.actor_rollout_ref.rollout.multi_turn.interaction_config_path, None)))"
log:
  severity: error
  signatures:
    - {text: "must be set when enabling multi_turn with tool"}
    - {text: "only GRPO is tested for multi-turn"}
fixes:
  - title: "Name the tools, and use GRPO"
    safety: manual
    steps: ["Set actor_rollout_ref.rollout.multi_turn.tool_config_path, and algorithm.adv_estimator=grpo."]
sources:
  - "https://github.com/verl-project/verl/blob/v0.4.1/verl/trainer/ppo/ray_trainer.py"
examples:
  - {fires: error, framework: verl, version: "0.4.1", set: {actor_rollout_ref.rollout.multi_turn.enable: true}}
  - {fires: false, framework: verl, version: "0.4.1", set: {actor_rollout_ref.rollout.multi_turn.enable: true, actor_rollout_ref.rollout.multi_turn.tool_config_path: tools.yaml}}
