id: empty-response-not-padded
summary: The agent loop or the SGLang server fails on a response that has no tokens
frameworks: {verl: ">=0.5"}
let:
  aborts: otherwise(not cfg.async_training.partial_rollout, False)
title: A response had no tokens{', since a weight sync aborted its request' if aborts else ''}
explanation: >-
  {'The SGLang server has no log-probs to unpack.' if 'unpack' in hit.text else
  'The tokenizer pads it to a list in place of a tensor.'} A request ends so when a weight sync
  aborts it before its first token and partial_rollout is off, when the prompt fills the context, or when a custom
  agent loop returns nothing. The 0.9.0 release handles it.
log:
  severity: error
  signatures:
    - {text: "'list' object has no attribute 'dim'"}
    - {text: "not enough values to unpack (expected 2, got 0)"}
  steps:
    - ask: Was it where the response is taken in?
      when: crash.raised_in(job, 'async_sglang_server' if 'unpack' in hit.text else 'agent_loop')
fixes:
  - title: Resume aborted requests
    safety: changes-training
    when: aborts and 'unpack' not in hit.text
    tradeoff: One response may then come from several versions of the weights.
    set: {cfg.async_training.partial_rollout: true}
  - {title: Use the verl 0.9.0 release or later, safety: manual}
  - title: Make every episode return a token
    safety: manual
    steps: ["Keep prompts below max_model_len, and have a custom agent loop return at least the end-of-sequence token."]
sources: ["https://github.com/verl-project/verl/commit/ccebe7cac", "https://github.com/verl-project/verl/commit/8666ebb73"]
examples:
  - fires: error
    framework: verl
    version: 0.7.1
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/rollout/sglang_rollout/async_sglang_server.py", line 434, in generate
      ValueError: not enough values to unpack (expected 2, got 0)
  - fires: error
    framework: verl
    version: 0.8.0
    base: verl-async
    set: {async_training.partial_rollout: false}
    changes: {async_training.partial_rollout: true}
    log: |
      Traceback (most recent call last):
        File "/w/verl/experimental/agent_loop/agent_loop.py", line 620, in _pad_token_ids
      AttributeError: 'list' object has no attribute 'dim'
  - {fires: false, framework: verl, log: "Traceback (most recent call last):\n  File \"/w/reward.py\", line 6, in score\nAttributeError: 'list' object has no attribute 'dim'\n"}
