id: engine-context
summary: The rollout engine's context is shorter than the prompts and responses that it is given
let:
  prompt: otherwise(hit.tokens, 0) or 0
  needed: max(lengths.total, prompt + (lengths.response or 1) if prompt else 0, otherwise(hit.requested, 0) or 0)
  possible: otherwise(needed <= (actor.model.max_positions or needed), True)
  from_data: >-
    prompt and job.runs('verl') and not otherwise(cfg.actor_rollout_ref.rollout.multi_turn.enable, True)
    and not crash.passed_through(job, 'tool', 'llm_agent')
  refused: >-
    job.runs('verl', '>=0.4,<0.7') and rollout.backend == 'sglang' and rollout.context_length < lengths.total
    and cfg.actor_rollout_ref.rollout.mode == 'sync'
title: "The engine's context of {rollout.context_length} tokens is below prompt + response, {lengths.total}"
explanation: >-
  {'This release refuses to start SGLang with a max_model_len below their sum.' if refused else
  'The engine stops each response at its own context length, so long responses are silently cut short.'}
keys: >-
  switches.keys(job, 'rollout.context_length', 'lengths.prompt', 'lengths.response', 'lengths.image_pixels')
  + [name for name in ['data.filter_overlong_prompts'] if fired('log') and job.accepts(name)]
config:
  severity: "'error' if refused else 'warning'"
  stops_at: start-up
  steps:
    - ask: Is the engine's context given, and short of the longest sequence?
      when: given(key(rollout.context_length)) and (refused or rollout.context_length < 0.98 * lengths.total)
log:
  severity: error
  title: A prompt was longer than the rollout engine's max_model_len
  explanation: >-
    The engine's context is max_model_len. Where that is unset, it is max_prompt_length + response length, or the model's
    own. Image tokens, tool output and earlier turns count too, and the engine may get a prompt that the data loader
    truncated or let through.
  signatures:
    - {text: is longer than the maximum model length, pattern: '(?:length (?:of )?(?P<tokens>\d+))|$'}
    - {text: "maximum context length is", pattern: '(?:requested (?P<requested>\d+)|request has (?P<tokens>\d+))|$'}
    - {text: "is longer than the model's context length", pattern: '(?:\((?P<tokens>\d+) tokens)|$'}
    - {text: "exceeds the model's maximum context length", pattern: '(?:Prompt length \((?P<tokens>\d+)|requested a total of (?P<requested>\d+))|$'}
    - {text: exceeds the maximum allowed length, pattern: 'Input length \((?P<tokens>\d+) tokens'}
    - {text: max_model_len should be greater than total sequence length}
    - {text: Sampled token IDs exceed the max model length, pattern: '(?:tokens: (?P<tokens>\d+))|$'}
    - {text: could not broadcast input array from shape, pattern: 'shape \((?P<tokens>\d+),\) into shape \(\d+,\)'}
  steps:
    - ask: If arrays differ in size, was it as vLLM took the request in?
      when: "'broadcast' not in hit.text or crash.raised_in(job, 'gpu_input_batch')"
fixes:
  - title: Drop overlong prompts when the data loads
    safety: changes-training
    when: from_data and not fired('config')
    set: {cfg.data.filter_overlong_prompts: true}
  - title: "Start the engine for {needed} tokens"
    safety: "safe"
    when: not job.runs('trinity') and possible
    tradeoff: The KV cache must then hold one such sequence.
    set: {rollout.context_length: needed}
  - title: "Raise the length limit to {needed} tokens"
    safety: changes-training
    when: job.runs('trinity')
    set: {rollout.context_length: needed}
  - title: Allow prompts of {arithmetic.round_up(prompt, 256)} tokens
    safety: changes-training
    when: possible and lengths.prompt and prompt > lengths.prompt
    tradeoff: Longer sequences take more GPU memory. Later prompts may be longer still.
    set: {lengths.prompt: "arithmetic.round_up(prompt, 256)"}
  - title: Keep overlong prompts from reaching the engine
    safety: manual
    when: fired('log')
    steps: ["Filter or truncate prompts above {otherwise(key(lengths.prompt), 'the prompt limit')}, counting image tokens and the chat template."]
sources:
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/rollout/vllm_rollout/vllm_async_server.py
  - https://github.com/verl-project/verl/blob/v0.5.0/verl/workers/rollout/sglang_rollout/sglang_rollout.py
  - https://github.com/hiyouga/EasyR1/issues/207
examples:
  - {fires: warning, framework: verl, set: {actor_rollout_ref.rollout.max_model_len: 1024, data.max_prompt_length: 1024, data.max_response_length: 2048}, changes: {actor_rollout_ref.rollout.max_model_len: 3072}}
  - {fires: error, framework: easyr1, log: "ValueError: The decoder prompt (length 5000) is longer than the maximum model length of 4096.\n"}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.max_model_len: 3072, data.max_prompt_length: 1024, data.max_response_length: 2048}}
  - fires: true
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Input length (5000 tokens) exceeds the maximum allowed length (4090 tokens). Use a shorter input or enable --allow-auto-truncate.
  - {fires: error, framework: verl, version: 0.5.0, set: {actor_rollout_ref.rollout.name: sglang, actor_rollout_ref.rollout.max_model_len: 3071}}
  - fires: error
    framework: verl
    version: 0.7.0
    log: "ValueError: Prompt length (40211) exceeds the model's maximum context length (32768).\n"
    changes: {data.filter_overlong_prompts: true}
  - fires: error
    framework: verl
    version: 0.6.1
    set: {actor_rollout_ref.rollout.mode: async, data.filter_overlong_prompts: true}
    log: "ValueError: The decoder prompt (length 3437) is longer than the maximum model length of 3072.\n"
    changes: {data.max_prompt_length: 3584}
  - {fires: error, framework: verl, log: "Traceback (most recent call last):\n  File \"/w/gpu_input_batch.py\", line 1, in add_request\nValueError: could not broadcast input array from shape (3500,) into shape (3072,)\n"}
  - {fires: false, framework: verl, log: "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in run\nValueError: could not broadcast input array from shape (3500,) into shape (3072,)\n"}
  - fires: error
    framework: verl
    log: "openai.BadRequestError: This model's maximum context length is 4096 tokens. However, you requested 4137 tokens\n"
    changes: {actor_rollout_ref.rollout.max_model_len: 4137}
  - fires: error
    framework: areal
    changes: {sglang.context_length: 5000}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/sglang/srt/managers/tokenizer_manager.py", line 40, in _validate_one_request
      ValueError: Requested token count exceeds the model's maximum context length of 4096 tokens. You requested a total of 5000 tokens
