id: raw-chat-not-repeated
summary: verl 0.4.0 does not repeat the raw prompts for the samples of a group
frameworks: {verl: ""}
let:
  rescored: otherwise(reward.present and cfg.reward_model.model.input_tokenizer, False)
title: data.return_raw_chat breaks a vLLM rollout with several samples per prompt
explanation: >-
  In verl 0.4.0 and the weeks around it, the vLLM rollout repeats its tensors rollout.n times but not raw_prompt, so the
  batch's columns differ in length. It is a bug that 0.4.1 fixed.
keys: "['data.return_raw_chat']"
priority: 2
config:
  severity: error
  steps:
    - ask: Does the dataset return the messages, in that release?
      when: job.runs('verl', '>=0.4,<0.4.1') and cfg.data.return_raw_chat
    - ask: Does synchronous vLLM draw several samples?
      when: rollout.backend == 'vllm' and cfg.actor_rollout_ref.rollout.mode == 'sync' and cfg.actor_rollout_ref.rollout.n > 1
log:
  severity: error
  signatures:
    - {text: key raw_prompt length, pattern: is not equal to batch size}
fixes:
  - {title: Do not return the messages, safety: safe, when: not rescored, set: {cfg.data.return_raw_chat: false}}
  - {title: Upgrade to verl 0.4.1 or later, safety: manual}
  - title: Give the reward model the actor's tokens, so that no messages are needed
    safety: changes-training
    tradeoff: It is right only if both models share a tokenizer and chat template.
    when: rescored
    set: {cfg.data.return_raw_chat: false, cfg.reward_model.model.input_tokenizer: null}
sources: ["https://github.com/verl-project/verl/issues/2155", "https://github.com/verl-project/verl/issues/1576", "https://github.com/verl-project/verl/issues/2095"]
examples:
  - {fires: error, framework: verl, version: "0.4.0", set: {data.return_raw_chat: true}, changes: {data.return_raw_chat: false}}
  - {fires: false, framework: verl, version: "0.4.1", set: {data.return_raw_chat: true}}
