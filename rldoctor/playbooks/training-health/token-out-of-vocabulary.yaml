id: token-out-of-vocabulary
summary: The policy sampled a token id that the tokenizer lacks
title: A generated token id is out of the tokenizer's vocabulary
explanation: >-
  Models such as Qwen pad their embedding beyond the tokenizer, and the policy can sample those unused ids, more so
  as entropy rises. vLLM fails when it decodes them, or when a later turn feeds them back as a prompt. The data is
  not at fault.
keys: "['actor_rollout_ref.rollout.top_p', 'actor_rollout_ref.rollout.top_k'] if job.runs('verl') else []"
priority: 2
log:
  severity: error
  signatures:
    - text: is out of vocabulary
      pattern: Token id \d+
    - text: "argument 'tokens': 'NoneType' object cannot be converted"
    - {text: "expected str instance, NoneType found"}
  steps:
    - ask: If a token was None, was a tokenizer decoding?
      when: "'expected str' not in hit.text or crash.passed_through(job, 'convert_tokens_to_string')"
fixes:
  - title: Mask the ids beyond the tokenizer
    safety: manual
    steps:
      - >-
        {'Upgrade to verl 0.7.1 or later, which masks their logits.' if job.runs('verl', '<0.7.1') else 'Set their
        logits to -inf with a logits processor, or pass allowed_token_ids.'}
      - Passing skip_tokenizer_init=True to vLLM drops the check.
      - A top_p below 1, a top_k or a lower temperature makes them rare, but changes the sampling.
sources:
  - https://github.com/InternLM/Intern-S1/issues/19
  - https://github.com/verl-project/verl/issues/1398
  - https://github.com/verl-project/verl/pull/7882
  - https://github.com/OpenRLHF/OpenRLHF/issues/1117
  - https://github.com/vllm-project/vllm/issues/3118
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Token id 151708 is out of vocabulary
  - fires: false
    framework: verl
    log: |
      Special tokens have been added in the vocabulary
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/transformers/tokenization_utils.py", line 1, in convert_tokens_to_string
      TypeError: sequence item 139: expected str instance, NoneType found
  - {fires: false, framework: verl, log: "Traceback (most recent call last):\nTypeError: sequence item 1: expected str instance, NoneType found\n"}
