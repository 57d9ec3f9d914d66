id: sglang-memory-tag
summary: SGLang is told to resume memory that it never released
frameworks: {verl: ''}
title: SGLang was asked to resume {hit.tag} memory that it had not released
explanation: >-
  verl's sleep and wake-up calls are out of step, which some versions do with LoRA adapters or with free_cache_engine
  off.
priority: 1
config:
  severity: warning
  stops_at: start-up
  title: With a LoRA adapter, this release tells SGLang to resume weights that it never released
  explanation: >-
    An engine that serves an adapter frees only its KV cache when it sleeps, and the weight sync resumes the weights
    all the same, which ends in KeyError 'weights'.
  steps:
    - ask: Does SGLang serve a LoRA job in a release that has the bug?
      when: job.runs('verl', '>=0.8,<0.9.1') and actor.lora_rank and rollout.backend == 'sglang'
    - ask: Does it sleep, with the adapter not merged?
      when: rollout.sleeps and not cfg.actor_rollout_ref.model.lora.merge
log:
  severity: error
  signatures:
    - text: "KeyError: 'weights'"
      pattern: "'(?P<tag>weights)'"
    - text: "KeyError: 'kv_cache'"
      pattern: "'(?P<tag>kv_cache)'"
  steps:
    - ask: Was it resuming memory?
      when: crash.mentions(job, 'memory_occupation', 'offload_tags')
fixes:
  - title: Merge the adapter into the weights for each rollout
    safety: safe
    when: fired('config')
    tradeoff: Each weight sync sends the whole model.
    set: {cfg.actor_rollout_ref.model.lora.merge: true}
  - title: Let the engine release its memory between rollouts
    safety: safe
    when: fired('log') and hit.tag == 'kv_cache'
    set: {rollout.sleeps: true}
  - title: Upgrade verl
    safety: manual
    steps:
      - 'With LoRA on SGLang, merge the adapter meanwhile: actor_rollout_ref.model.lora.merge=True.'
sources:
  - https://github.com/verl-project/verl/pull/6442
  - https://github.com/verl-project/verl/pull/7413
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in resume_memory_occupation
      KeyError: 'weights'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      KeyError: 'weights'
  - fires: warning
    framework: verl
    version: 0.9.0
    set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.name: sglang}
    changes: {actor_rollout_ref.model.lora.merge: true}
  - {fires: false, framework: verl, version: 0.9.0, set: {actor_rollout_ref.model.lora_rank: 32}}
