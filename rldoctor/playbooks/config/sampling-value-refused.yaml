id: sampling-value-refused
summary: The engine refuses a sampling parameter
title: >-
  The rollout engine refuses its sampling parameters: {crash.headline(crash.root(job)) if fired('log') else 'top_k is 0'}
explanation: >-
  Temperature 0 means greedy decoding, which gives only one sample (n=1) for each prompt. top_k is turned off by -1,
  and top_p must be above 0 and at most 1.
keys: switches.keys(job, 'rollout.temperature', 'batch.samples_per_prompt') if not fired('config') else [knobs.key_of(job, 'top_k')]
priority: 1
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is top_k 0, as for the hf rollout, with a vLLM that takes only -1 for no limit?
      when: job.runs('verl', '<0.4') and cfg.actor_rollout_ref.rollout.top_k == 0 and rollout.backend == 'vllm'
log:
  severity: error
  signatures:
    - text: n must be 1 when using greedy sampling
    - text: best_of must be 1 when using greedy
    - text: top_k must be -1 (disable)
    - text: top_k must be 0 (disable)
    - text: top_p must be in (0, 1]
    - text: temperature must be non-negative
    - text: temperature must be a non-negative finite number
    - text: 'temperature must be in [0, 2]'
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Turn top_k off with -1
    safety: safe
    when: (fired('config') or 'top_k must be -1' in hit.text) and knobs.value(job, 'top_k') == 0
    changes: knobs.turn(job, 'top_k', -1)
  - title: Sample at temperature 1
    safety: changes-training
    when: "'greedy' in hit.text and rollout.temperature == 0"
    set: {rollout.temperature: 1.0}
  - title: Correct the value
    safety: manual
    steps:
      - Check temperature, n, top_k and top_p for training and for validation, which has its own.
sources:
  - https://github.com/vllm-project/vllm/pull/17773
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/sampling_params.py
examples:
  - fires: error
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: n must be 1 when using greedy sampling, got 8.
  - fires: false
    framework: verl
    log: |
      kwargs: {'n': 1, 'top_k': -1, 'temperature': 0}
  - fires: true
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: temperature must be a non-negative finite number, got -1.0.
  - fires: true
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: temperature must be in [0, 2], got 3.0.
  - {fires: error, framework: verl, version: "0.2", set: {actor_rollout_ref.rollout.top_k: 0}, changes: {actor_rollout_ref.rollout.top_k: -1}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.top_k: 0}}
