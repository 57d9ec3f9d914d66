id: image-cache-on
summary: vLLM keeps processed images in host RAM, in every worker
frameworks: {verl: ">=0.4.1,<0.9"}
priority: -3
let:
  relief: host_relief.no_image_cache(job)
  options: "'actor_rollout_ref.rollout.engine_kwargs.vllm.'"
title: vLLM's multimodal processor cache is on, so host RAM grows with the images seen
explanation: >-
  Every engine process keeps a cache of its own, and training seldom shows it an image twice. verl turned it off until
  0.4.0, and its examples for vision models still do.
config:
  severity: note
  steps:
    - ask: Does vLLM serve a vision model?
      when: rollout.backend == 'vllm' and actor.model.vision
    - ask: Is the cache left on?
      when: not otherwise(cfg[options + 'disable_mm_preprocessor_cache'], False) and not given(options + 'mm_processor_cache_gb')
fixes:
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", changes: relief.changes}
sources: ["https://github.com/verl-project/verl/issues/2351", "https://github.com/verl-project/verl/blob/v0.4.0/verl/workers/rollout/vllm_rollout/vllm_rollout_spmd.py"]
examples:
  - {fires: note, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - {fires: note, framework: verl, version: 0.8.0, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - {fires: false, framework: verl, version: 0.5.0}
