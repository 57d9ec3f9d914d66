id: model-context
summary: Prompt and response together are longer than the model's context
frameworks: {verl: "", easyr1: ""}
let:
  override: "'actor_rollout_ref.model.override_config.max_position_embeddings'"
  stretched: >-
    given('actor_rollout_ref.model.override_config.rope_scaling') or given('actor_rollout_ref.rollout.engine_kwargs.vllm.hf_overrides')
    or job.env('VLLM_ALLOW_LONG_MAX_MODEL_LEN')
  limit: otherwise(cfg[override], None) or actor.model.max_positions
title: "Sequences of {lengths.total} tokens exceed the model's context length of {limit}"
explanation: >-
  The model has position embeddings for max_position_embeddings tokens. The rollout engine refuses a longer context,
  or, from verl 0.7, silently shortens the responses.
config:
  severity: "'warning' if actor.model.by_name or job.runs('verl', '>=0.7') else 'error'"
  stops_at: start-up
  steps:
    - ask: Are prompt and response together longer than the model's context?
      when: limit and lengths.total > limit and not stretched
      shows: "{actor.model.name} has max_position_embeddings {limit}"
log:
  severity: error
  title: The sequence lengths exceed the model's context length
  signatures:
    - {text: model context length should be greater than total sequence length}
    - {text: is greater than the derived max_model_len, pattern: '(?:=(?P<limit>\d+))|$'}
    - {text: is greater than the derived context_length}
    - {text: should be less than or equal to max_position_embeddings}
fixes:
  - title: "Shorten responses so that a sequence has {otherwise(hit.limit, limit)} tokens at most"
    safety: changes-training
    tradeoff: Longer responses are cut off.
    changes: layout.shortened(job, otherwise(hit.limit, limit))
  - title: Extend the model's context
    safety: manual
    steps: ["Raise max_position_embeddings in a local copy of the model's config.json, or add rope scaling, and point the job at that copy."]
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/rollout/vllm_rollout/vllm_rollout_spmd.py", "https://github.com/verl-project/verl/issues/1873"]
examples:
  - {fires: error, framework: verl, version: "0.5.0", set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-Math-7B, data.max_prompt_length: 1024, data.max_response_length: 4096}, changes: {data.max_response_length: 3072}}
  - {fires: false, framework: verl, version: "0.5.0", set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-Math-7B, data.max_prompt_length: 1024, data.max_response_length: 3072}}
