id: gemma-on-dummy-weights
summary: vLLM's dummy weights scramble a constant of Gemma that no weight sync restores
frameworks: {verl: ">=0.4,<0.6"}
title: Gemma writes gibberish when vLLM starts with dummy weights
explanation: >-
  The dummy loader also randomises the normalizer that scales Gemma's embeddings. It is no parameter, so the weight sync
  never puts it right, and every reward is zero. vLLM fixed it in mid-2025.
priority: 2
config:
  severity: "'warning' if job.runs('verl', '<0.5') else 'note'"
  steps:
    - ask: Does vLLM start a Gemma model with dummy weights?
      when: >-
        'dummy' in str(cfg.actor_rollout_ref.rollout.load_format) and rollout.backend == 'vllm'
        and 'gemma' in otherwise(actor.model.model_type, str(actor.model_path).lower())
    - ask: Is it vLLM's own loader? The one that verl bundles for vLLM 0.6.3 writes no dummy values.
      when: otherwise(satisfies(job.package('vllm'), '>=0.7'), True)
    - ask: Does no metric show that the rollouts are sound?
      when: knobs.unmeasured(job) or metrics.garbled(job)
fixes:
  - title: Let the engine load the real weights itself
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.load_format: "'safetensors'"}
sources: ["https://github.com/vllm-project/vllm/pull/19788", "https://github.com/verl-project/verl/issues/1013"]
examples:
  - {fires: warning, framework: verl, version: "0.4.1", set: &gemma {actor_rollout_ref.model.path: google/gemma-3-1b-it}}
  - {fires: false, framework: verl, version: "0.3.0", set: *gemma}
  - {fires: false, framework: verl, version: "0.6.1", set: *gemma}
  - {fires: false, framework: verl, version: "0.4.1"}
