id: reward-model-needs-raw-chat
summary: The reward model applies its own chat template, and the dataset does not return the messages
frameworks: {verl: ''}
supersedes: [raw-chat]
title: The reward model applies its own chat template, and the dataset does not return the messages
explanation: >-
  With reward_model.model.input_tokenizer set, each prompt is rebuilt from raw_prompt, which exists only with
  data.return_raw_chat.
keys: "[name for name in ['data.return_raw_chat', 'reward_model.model.input_tokenizer'] if job.accepts(name)]"
config:
  severity: error
  steps:
    - ask: Does a reward model re-tokenize the prompts?
      when: job.runs('verl', '<0.7') and cfg.reward_model.enable and cfg.reward_model.model.input_tokenizer
    - ask: Does verl's own dataset leave the messages out?
      when: >-
        not cfg.data.return_raw_chat and cfg.reward_model.strategy != 'megatron' and verl.setup(job).trainer == 'v0'
        and not otherwise(cfg.data.custom_cls.path, None) and not verl.setup(job).has_reward_pool
log:
  severity: error
  signatures:
    - {text: "KeyError: 'raw_prompt"}
  steps:
    - ask: Did the reward model ask for it?
      when: crash.passed_through(job, '_switch_chat_template', 'compute_rm_score') or job.runs('verl', '<0.4')
fixes:
  - title: Return the messages
    safety: safe
    set: {cfg.data.return_raw_chat: true}
  - title: Give the reward model the actor's tokens as they are
    safety: changes-training
    tradeoff: It is right only if both models share a tokenizer and chat template.
    set: {cfg.reward_model.model.input_tokenizer: null}
sources:
  - https://github.com/verl-project/verl/issues/13
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/workers/fsdp_workers.py
examples:
  - {fires: error, framework: verl, version: "0.5.0", set: {reward_model.enable: true}, changes: {data.return_raw_chat: true}}
  - {fires: false, framework: verl, version: "0.5.0", set: {reward_model.enable: true, reward_model.model.input_tokenizer: null}}
  - fires: error
    framework: verl
    version: 0.4.1
    changes: {data.return_raw_chat: true}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/fsdp_workers.py", line 40, in _switch_chat_template
      KeyError: 'raw_prompt'
  - fires: false
    framework: verl
    version: 0.6.1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      KeyError: 'raw_prompt'
