id: async-loses-reward-function
summary: OpenRLHF 0.8's asynchronous trainer cannot call a reward function or server
frameworks: {openrlhf: ">=0.8.1,<0.9"}
title: In OpenRLHF 0.8.1 to 0.8.11, --async_train does not work with --remote_rm_url
explanation: >-
  Up to 0.8.9 the asynchronous trainer reads the URL from an attribute that it never sets. In 0.8.10 and 0.8.11 its
  base class resets the reward client to None, unless dynamic filtering has scored the samples already. Agents, which
  bring their own rewards, are not affected.
keys: "['async_train', 'remote_rm_url']"
priority: 2
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the job asynchronous?
      when: cfg.async_train
    - ask: Does the trainer have to fetch the rewards?
      when: cfg.remote_rm_url and not cfg.agent_func_path and (job.runs('openrlhf', '<0.8.10') or not cfg.dynamic_filtering)
log:
  severity: error
  signatures:
    - {text: "'PPOTrainerAsync' object has no attribute 'remote_rm_url'"}
    - {text: "'NoneType' object has no attribute 'get_rewards'"}
fixes:
  - {title: Use OpenRLHF 0.9.0 or later, safety: manual}
  - title: Train synchronously
    safety: changes-training
    tradeoff: Generation and training take turns.
    remove: [async_train]
sources:
  - https://github.com/OpenRLHF/OpenRLHF/commit/7716cb93
  - https://github.com/OpenRLHF/OpenRLHF/commit/67302219
examples:
  - {fires: error, framework: openrlhf, base: flat, version: 0.8.5, set: {async_train: true}, remove: [vllm_enable_sleep]}
  - {fires: false, framework: openrlhf, base: flat, version: 0.8.11, set: {async_train: true, dynamic_filtering: true}, remove: [vllm_enable_sleep]}
  - {fires: false, framework: openrlhf, base: flat, version: 0.8.5, set: {async_train: true, agent_func_path: agent.py}, remove: [vllm_enable_sleep]}
