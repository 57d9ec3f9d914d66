id: generation-limit
summary: gconfig.max_tokens leaves too little room for the response
frameworks: {areal: '>=0.5'}
let:
  limit: cfg.gconfig.max_tokens
  prompt: lengths.prompt or 0
title: gconfig.max_tokens leaves too little room for the response
explanation: >-
  It caps prompt and response together. Responses are cut to what is left without a warning, and a prompt that
  leaves nothing fails its rollout.
config:
  severity: warning
  title: >-
    gconfig.max_tokens {limit} {'leaves no response after a prompt of ' + str(prompt) + ' tokens' if prompt >=
    limit else 'cuts responses short of their ' + str(lengths.response) + ' tokens'}
  steps:
    - ask: Can a prompt or a response alone exceed it?
      when: prompt >= limit or (lengths.response > limit and given('gconfig.max_new_tokens'))
log:
  severity: error
  signatures:
    - text: is non-positive! max_tokens=
      pattern: prompt_len=(?P<length>\d+)
    - text: len of prompt tokens
      pattern: tokens (?P<length>\d+) exceeds (?P<own>\w+)
fixes:
  - title: Raise {hit.own} in the agent's client, or end episodes before they reach it
    safety: manual
    when: hit.own
  - title: Raise gconfig.max_tokens to hold both
    safety: changes-training
    set: {cfg.gconfig.max_tokens: 'max(prompt, otherwise(hit.length, 0)) + lengths.response'}
    tradeoff: Longer sequences take more memory.
  - title: State the response length that is in effect
    safety: safe
    when: fired('config') and prompt < limit
    set: {lengths.response: limit}
  - title: >-
      Filter long prompts with train_dataset.max_length, and end multi-turn episodes before they reach gconfig.max_tokens
    safety: manual
    when: fired('log')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/remote_inf_engine.py
examples:
  - {fires: warning, framework: areal, set: {gconfig.max_tokens: 1024}}
  - {fires: false, framework: areal, set: {gconfig.max_tokens: 3072}}
  - fires: true
    framework: areal
    base: none
    log: |
      RuntimeError: max_new_tokens (-12) is non-positive! max_tokens=2048, prompt_len=2060, max_new_tokens=1024.
  - {fires: error, framework: areal, log: "ValueError: len of prompt tokens 9000 exceeds engine_max_tokens 8192\n"}
