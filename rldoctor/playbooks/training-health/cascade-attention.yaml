id: cascade-attention
summary: On cards other than Hopper, vLLM's cascade attention corrupts long sequences that share a prefix
frameworks: {verl: ">=0.4,<0.7"}
title: "vLLM's cascade attention can corrupt long responses on a {hardware.gpu_name}"
explanation: >-
  With prefix caching, the samples of a long prompt share one attention kernel, which had a bug outside Hopper. Responses
  turn to nonsense, or rollout and trainer disagree until the gradient norm grows and the run collapses.
keys: "['actor_rollout_ref.rollout.engine_kwargs.vllm.disable_cascade_attn']"
priority: -2
config:
  severity: note
  steps:
    - ask: Does vLLM's V1 engine serve long sequences?
      when: rollout.backend == 'vllm' and (lengths.prompt >= 4096 or lengths.total > 8192) and job.env('VLLM_USE_V1') != '0'
    - ask: Is cascade attention on, with no metric to show that it is harmless?
      when: not otherwise(cfg.actor_rollout_ref.rollout.engine_kwargs.vllm.disable_cascade_attn, False) and otherwise(cfg.actor_rollout_ref.rollout.enable_prefix_caching, True) and knobs.unmeasured(job)
    - ask: Is the card of a kind that has the bug?
      when: any([otherwise(hardware.gpu_name, '').startswith(kind) for kind in ('A100', 'A800', 'L20', 'L40', 'B200')])
fixes:
  - title: Turn off cascade attention
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.engine_kwargs.vllm.disable_cascade_attn: true}
  - title: Turn off prefix caching
    safety: safe
    tradeoff: Each sample computes its prompt again.
    changes: switches.turn(job, 'no-prefix-cache')
sources: ["https://github.com/verl-project/verl/blob/main/docs/faq/faq.rst", "https://github.com/verl-project/verl/issues/2387"]
examples:
  - {fires: note, framework: verl, version: 0.5.0, options: {gpu: A100-80GB}, set: {data.max_prompt_length: 4096}}
  - {fires: false, framework: verl, version: 0.5.0, options: {gpu: H100-80GB}, set: {data.max_prompt_length: 4096}}
  - {fires: false, framework: verl, version: 0.5.0, options: {gpu: A100-80GB}}
