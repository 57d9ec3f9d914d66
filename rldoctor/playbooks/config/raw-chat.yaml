id: raw-chat
summary: The async or multi-turn rollout does not get the prompts as messages
frameworks: {verl: ">=0.4,<0.7"}
let:
  run: verl.setup(job)
title: "An async or multi-turn rollout needs data.return_raw_chat"
explanation: "These rollouts apply the chat template themselves, and fail on the first batch with a KeyError for raw_prompt."
config:
  severity: error
  stops_at: rollout
  steps:
    - ask: Does the dataset leave the messages out?
      when: "(cfg.actor_rollout_ref.rollout.mode == 'async' or (rollout.backend == 'sglang' and cfg.actor_rollout_ref.rollout.multi_turn.enable)) and not cfg.data.return_raw_chat and not cfg.data.custom_cls.path and run.trainer == 'v0'"
log:
  severity: error
  signatures:
    - {text: "KeyError: 'raw_prompt'"}
    - {text: need data.return_raw_chat=True}
fixes:
  - title: "Return the messages"
    safety: safe
    set: {cfg.data.return_raw_chat: true}
sources:
  - "https://github.com/verl-project/verl/blob/v0.6.1/verl/experimental/agent_loop/single_turn_agent_loop.py"
  - "https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/dataset/rl_dataset.py"
examples:
  - {fires: error, framework: verl, version: "0.5.0", set: {actor_rollout_ref.rollout.name: sglang, actor_rollout_ref.rollout.multi_turn.enable: true}}
  - {fires: error, framework: verl, version: "0.6.1", set: {actor_rollout_ref.rollout.mode: async}}
  - {fires: false, framework: verl, version: "0.6.1", set: {actor_rollout_ref.rollout.mode: async, data.return_raw_chat: true}}
