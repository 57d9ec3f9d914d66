id: batched-tokens
summary: The rollout engine's scheduler step is smaller than its longest sequence
frameworks: {verl: "", easyr1: ""}
let:
  needed: lengths.total if job.runs('easyr1') else max(rollout.context_length, otherwise(hit.tokens, 0) or 0)
  checked_anyway: job.runs('easyr1') or (job.runs('verl', '>=0.3,<0.7') and otherwise(cfg.actor_rollout_ref.rollout.mode, 'sync') == 'sync')
  concealed: job.runs('verl', '>=0.2,<0.3') and rollout.chunked_prefill
  by_build: job.runs('verl', '>0.9.1') and not cfg.actor_rollout_ref.rollout.enable_chunked_prefill
  by_fork: not (job.choice.own or given(key(rollout.batched_tokens))) and keys.runs_fork(job) # it may have another default
title: "max_num_batched_tokens {rollout.batched_tokens} is below the longest sequence of {needed} tokens"
explanation: >-
  {'The framework demands that one scheduler step holds a whole sequence, even with chunked prefill on.' if checked_anyway
  else 'Chunked prefill hides the check that vLLM makes at start-up, and a sequence that grows this long can break the rollout. verl 0.3 refuses it.'
  if concealed else 'With chunked prefill off, vLLM must fit a whole sequence into one scheduler step, and refuses to start.'}
  {'Builds before late August 2026 ignore that switch, and start.' if otherwise(by_build, False) else ''}
config:
  severity: "('warning' if job.case.log and crash.failed(job) else 'note') if concealed else 'note' if by_build else 'warning' if by_fork else 'error'"
  stops_at: start-up
  steps:
    - ask: Must one scheduler step hold a whole sequence?
      when: >-
        rollout.backend == 'vllm' and (checked_anyway or concealed or by_build
        or (not rollout.chunked_prefill and job.runs('verl', '>=0.2')))
    - ask: Is the step smaller than that?
      when: rollout.batched_tokens < needed
log:
  severity: error
  title: max_num_batched_tokens is below the engine's {'max_num_seqs' if 'max_num_seqs' in hit.text else 'longest sequence'}
  explanation: One scheduler step of the engine must hold a whole sequence here, unless chunked prefill may split it.
  signatures:
    - {text: is smaller than max_model_len, pattern: '(?:max_model_len \((?P<tokens>\d+)\))|$'}
    - {text: max_num_batched_tokens should be greater than}
    - {text: must be greater than or equal to max_num_seqs, pattern: 'max_num_seqs \((?P<tokens>\d+)\)'}
fixes:
  - title: Turn chunked prefill on
    safety: safe
    when: not checked_anyway and (by_build or not rollout.chunked_prefill) and 'max_num_seqs' not in otherwise(hit.text, '')
    set: {rollout.chunked_prefill: true}
  - title: "Raise max_num_batched_tokens to {needed}"
    safety: safe
    tradeoff: The engine reserves more memory for prefill, which leaves less KV cache.
    set: {rollout.batched_tokens: needed}
sources: ["https://github.com/verl-project/verl/pull/7508", "https://github.com/verl-project/verl/commit/558fae546", "https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/rollout/vllm_rollout/vllm_rollout_spmd.py", "https://github.com/hiyouga/EasyR1/blob/main/verl/workers/rollout/vllm_rollout_spmd.py"]
examples:
  - {fires: note, framework: verl, set: {actor_rollout_ref.rollout.enable_chunked_prefill: false}, changes: {actor_rollout_ref.rollout.enable_chunked_prefill: true}}
  - {fires: false, framework: verl, version: "0.9.0", set: {actor_rollout_ref.rollout.enable_chunked_prefill: false}}
  - {fires: warning, framework: verl, version: "0.2", set: {data.max_response_length: 8192}, log: "Traceback (most recent call last):\n  File \"vllm/core/scheduler.py\", line 1, in schedule\nAssertionError\n"}
  - {fires: note, framework: verl, version: "0.2", set: {data.max_response_length: 8192}, changes: {actor_rollout_ref.rollout.max_num_batched_tokens: 9216}}
  - {fires: error, framework: easyr1, set: {data.max_prompt_length: 6145, data.max_response_length: 2048}, changes: {worker.rollout.max_num_batched_tokens: 8193}}
  - {fires: error, framework: verl, version: "0.5.0", set: {data.max_response_length: 8192}}
  - {fires: false, framework: verl, version: "0.8.0", set: {data.max_response_length: 8192}}
  - {fires: false, framework: easyr1, set: {data.max_prompt_length: 6144, data.max_response_length: 2048}}
  - fires: error
    framework: verl
    version: 0.4.1
    set: {data.max_response_length: 8192}
    log: "ValueError: Enable chunked prefill, max_num_batched_tokens is smaller than max_model_len, please increase it\n"
    changes: {actor_rollout_ref.rollout.max_num_batched_tokens: 9216}
  - fires: error
    framework: verl
    version: 0.5.0
    log: "ValueError: max_num_batched_tokens (8192) must be greater than or equal to max_num_seqs (10000).\n"
    changes: {actor_rollout_ref.rollout.max_num_batched_tokens: 10000}
