id: responses-overrun
summary: verl's vLLM server generates past the response length, and the excess is thrown away
frameworks: {verl: ">=0.5,<0.7.1"}
title: "vLLM may generate up to {lengths.total} tokens for a short prompt, though only {lengths.response} are kept"
explanation: >-
  In async mode this release sets max_tokens to max_prompt_length + max_response_length less the prompt's own length. A
  response that does not end then runs far past max_response_length, holds up the rollout, and is truncated afterwards.
keys: switches.keys(job, 'lengths.prompt', 'lengths.response')
priority: 2
config:
  severity: "'warning' if lengths.prompt >= 16 * lengths.response else 'note'"
  steps:
    - ask: Is the prompt limit far above the response limit, on vLLM's server?
      when: >-
        lengths.prompt >= 4 * lengths.response and cfg.actor_rollout_ref.rollout.mode == 'async' and rollout.backend == 'vllm'
fixes:
  - {title: Upgrade to verl 0.7.1 or later, safety: manual}
  - {title: Lower max_prompt_length to the longest prompt of the data, safety: manual}
sources:
  - https://github.com/verl-project/verl/pull/4703
  - https://github.com/verl-project/verl/blob/v0.7.0/verl/workers/rollout/vllm_rollout/vllm_async_server.py
examples:
  - {fires: note, framework: verl, version: 0.7.0, set: {data.max_prompt_length: 8192}}
  - {fires: false, framework: verl, version: 0.7.1, set: {data.max_prompt_length: 8192}}
  - {fires: warning, framework: verl, version: 0.7.0, set: {data.max_prompt_length: 4096, data.max_response_length: 64}}
