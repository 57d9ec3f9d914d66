id: model-context
summary: The sequences, or the context that the engine is started for, are longer than the model's context
let:
  override: "'actor_rollout_ref.model.override_config.max_position_embeddings'"
  stretched: >-
    any([given(name) for name in ['actor_rollout_ref.model.override_config.rope_scaling', 'model.rope_scaling',
    'actor_rollout_ref.rollout.engine_kwargs.vllm.hf_overrides']])
  forced: job.env('VLLM_ALLOW_LONG_MAX_MODEL_LEN') or job.env('SGLANG_ALLOW_OVERWRITE_LONGER_CONTEXT_LEN')
  limit: otherwise(hit.limit, None) or actor.model.max_positions
  context: otherwise(rollout.context_length if rollout.present and given(key(rollout.context_length)) else 0, 0)
  too_long: lengths.total > limit
title: >-
  {f'Sequences of {lengths.total} tokens exceed' if too_long else f'{key(rollout.context_length)} {context} exceeds'}
  the model's context length of {limit}
explanation: >-
  The model has position embeddings for max_position_embeddings tokens, as its config.json says. The rollout engine
  refuses a longer context{', or, from verl 0.7, silently shortens the responses' if job.runs('verl') else ''}.
  {'The variable that lifts this check adds no positions, so a longer sequence gives garbage or a CUDA error.' if otherwise(forced, None) else ''}
keys: switches.keys(job, 'lengths.response', 'lengths.prompt', 'rollout.context_length', 'actor.model_path')
priority: 3
config:
  severity: >-
    'note' if given(override) and actor.model.by_name else 'warning' if actor.model.by_name or given(override) or forced
    or (job.runs('verl', '>=0.7') and context <= limit) else 'error'
  stops_at: start-up
  steps:
    - ask: Are the sequences or the engine's context longer than the model's?
      when: limit and (too_long or (context > limit and not forced)) and rollout.present and not job.runs('mindspeed_rl') and not stretched
      shows: "{actor.model.name} has max_position_embeddings {limit}"
    - ask: Is the model other than a local copy whose context the job says it has raised, or did the job fail?
      when: not (given(override) and actor.model.by_name and cfg[override] >= max(lengths.total, context)) or (job.case.log and crash.failed(job))
log:
  severity: error
  title: Prompt + response length, or the engine's max_model_len, exceeds the model's context length
  signatures:
    - {text: model context length should be greater than total sequence length}
    - {text: is greater than the derived max_model_len, pattern: '(?:=(?P<limit>\d+))|$'}
    - {text: is greater than the derived context_length, pattern: '(?:derived context_length \((?P<limit>\d+))|$'}
    - {text: should be less than or equal to max_position_embeddings, pattern: '(?:embeddings \((?P<limit>\d+))|$'}
    - {text: 'CUDA error: ', pattern: device-side assert|illegal memory access}
  steps:
    - ask: If the GPU faulted, had the engine been forced past the model's context?
      when: "'CUDA error: ' not in hit.text or (hit.phase == 'rollout' and forced and too_long and not stretched)"
fixes:
  - title: "Start the engine for the model's {limit} tokens"
    safety: safe
    when: context > limit and not too_long
    set: {rollout.context_length: limit}
  - title: Write the longer context into the model's config.json
    safety: manual
    when: given(override) and cfg[override] > limit
    steps: ["The engine reads that file and not override_config. Set max_position_embeddings there, in a local copy of the model."]
  - title: "Shorten responses so that a sequence has {limit} tokens at most"
    safety: changes-training
    when: too_long
    tradeoff: Longer responses are cut off.
    changes: "[layout.shortened(job, limit), rollout.change('context_length', limit) if context > limit else []]"
  - title: "Shorten prompts to {limit - lengths.response} tokens"
    safety: changes-training
    when: too_long and (lengths.prompt or 0) >= limit > lengths.response
    tradeoff: Longer prompts must be filtered out or truncated.
    changes: "[lengths.change('prompt', limit - lengths.response), rollout.change('context_length', limit) if context > limit else []]"
  - title: Lower the lengths to max_position_embeddings in the model's config.json
    safety: manual
    when: not otherwise(limit, None)
    steps: ["Prompt and response length together must fit. Pass --model with the model's folder to get the edit."]
  - title: Extend the model's context
    safety: manual
    steps: ["Raise max_position_embeddings in a local copy of the model's config.json, or add rope scaling, and point the job at that copy."]
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/rollout/vllm_rollout/vllm_rollout_spmd.py
  - https://github.com/verl-project/verl/blob/v0.7.1/verl/workers/rollout/vllm_rollout/vllm_async_server.py
  - https://github.com/verl-project/verl/issues/1873
examples:
  - {fires: error, framework: verl, version: "0.5.0", set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-Math-7B, data.max_prompt_length: 1024, data.max_response_length: 4096}, changes: {data.max_response_length: 3072}}
  - {fires: false, framework: verl, version: "0.5.0", set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-Math-7B, data.max_prompt_length: 1024, data.max_response_length: 3072}}
  - {fires: error, framework: verl, version: "0.8.0", set: {actor_rollout_ref.rollout.max_model_len: 40000}, changes: {actor_rollout_ref.rollout.max_model_len: 32768}}
  - {fires: true, framework: verl, version: "0.8.0", set: {data.max_prompt_length: 40000}, changes: {data.max_prompt_length: 30720}}
  - {fires: error, framework: areal, set: {sglang.context_length: 65536}, changes: {sglang.context_length: 32768}}
  - {fires: error, framework: trinity, set: {model.model_path: Qwen/Qwen2.5-Math-7B, model.max_model_len: 8192}, changes: {model.max_model_len: 4096}}
  - {fires: error, framework: openrlhf, set: {data.max_len: 65536}, changes: {data.max_len: 32768}}
  - fires: error
    framework: verl
    version: 0.5.0
    set: {actor_rollout_ref.model.path: /models/own, actor_rollout_ref.rollout.max_model_len: 8192}
    log: "ValueError: User-specified max_model_len (8192) is greater than the derived max_model_len (max_position_embeddings=4096)\n"
    changes: {actor_rollout_ref.rollout.max_model_len: 4096}
  - fires: false
    framework: verl
    set: {actor_rollout_ref.model.path: /models/Qwen2.5-Math-7B, data.max_response_length: 8192, actor_rollout_ref.model.override_config.max_position_embeddings: 32768}
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-Math-7B, data.max_response_length: 8192, actor_rollout_ref.model.override_config.max_position_embeddings: 32768}
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-Math-7B, data.max_response_length: 8192}
    options: &forced {env: {VLLM_ALLOW_LONG_MAX_MODEL_LEN: '1'}}
    log: &fault "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in execute_model\nRuntimeError: CUDA error: device-side assert triggered\n"
  - {fires: false, framework: verl, options: *forced, log: *fault}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/config.py", line 2500, in _get_and_verify_max_len
      ValueError: User-specified max_model_len (40960) is greater than the derived max_model_len (max_position_embeddings=32768). This may lead to incorrect model outputs or CUDA errors.
