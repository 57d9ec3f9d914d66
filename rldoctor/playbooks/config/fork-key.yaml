id: fork-key
summary: Keys that no known release has, which a fork or recipe may add
each: {item: keys.fork_keys(job)}
title: "{item.title}"
explanation: >-
  The framework as released stops on such a key, and a fork or recipe may add it. Review the job inside its checkout,
  or pass --source or --framework-version, to settle it.
keys: item.keys
priority: -8
config:
  severity: item.severity
  stops_at: start-up
  steps:
    - ask: Does the job set keys that resemble none of any release?
      when: item.keys
fixes:
  - title: Check the job against its own code
    safety: manual
    steps: ["Run rldoctor again with --source DIR, where DIR is the checkout that the job runs from."]
sources:
  - https://github.com/facebookresearch/hydra/blob/v1.3.2/hydra/_internal/config_loader_impl.py
examples:
  - fires: warning
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm retriever.topk=3
  - fires: note
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm retriever.topk=3 data.max_obs_length=500
  - fires: false
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm data.max_prompt_length=500
