id: hf-rollout
summary: The hf rollout is broken in this release, or was removed
frameworks: {verl: ""}
title: The hf rollout does not work in this release of verl
explanation: >-
  It is not maintained. In 0.4.1 it lacks the timing attribute that the trainer
  reads, and from 0.6 it is no longer supported: only vLLM and SGLang are registered.
keys: "['actor_rollout_ref.rollout.name']"
supersedes: [generation-without-engine]
config:
  severity: error
  steps:
    - ask: Is the rollout hf?
      when: cfg.actor_rollout_ref.rollout.name == 'hf'
    - ask: Is it the release in which that fails? Later ones refuse the name.
      when: job.runs('verl', '>=0.4.1,<0.5')
log:
  severity: error
  signatures:
    - {text: "'BaseShardingManager' object has no attribute 'timing'"}
    - {text: Rollout hf with mode}
fixes:
  - {title: Generate with vLLM, safety: safe, set: {cfg.actor_rollout_ref.rollout.name: "'vllm'"}}
  - {title: "To keep the hf rollout, run verl 0.5", safety: manual}
sources: ["https://github.com/verl-project/verl/issues/1940", "https://github.com/verl-project/verl/issues/4424", "https://github.com/verl-project/verl/blob/v0.6.0/verl/workers/rollout/base.py"]
examples:
  - {fires: error, framework: verl, version: "0.4.1", set: {actor_rollout_ref.rollout.name: hf}, changes: {actor_rollout_ref.rollout.name: vllm}}
  - {fires: error, framework: verl, base: none, log: "AssertionError: Rollout hf with mode sync not found\n"}
  - {fires: false, framework: verl, version: "0.5.0", set: {actor_rollout_ref.rollout.name: hf}}
