id: cuda-graphs-free-cache
summary: CUDA graphs are on while vLLM's cache is freed between rollouts
frameworks: {verl: "<0.5", easyr1: "<0.3"}
let:
  frees: key(rollout.eager).replace('enforce_eager', 'free_cache_engine')
title: enforce_eager=False needs free_cache_engine=False in this release
explanation: >-
  Captured CUDA graphs point into the KV cache, so the rollout refuses to free it, after the models have loaded.{' verl
  frees it by default, and its message names the value that is already set.' if job.runs('verl') else ''}
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does vLLM capture graphs and free its cache?
      when: not rollout.eager and cfg[frees] and rollout.backend == 'vllm' and not (job.runs('verl') and verl.setup(job).serves_rollouts)
log:
  severity: error
  signatures:
    - {text: disable CUDA graph (enforce_eager = False) if free cache engine}
    - {text: CUDA graph should be disabled when}
fixes:
  - title: Keep CUDA graphs, and set free_cache_engine=False
    safety: safe
    tradeoff: With vLLM 0.6.3 or older the KV cache then stays on the GPU during training. Later ones sleep either way.
    set: {"cfg[frees]": false}
  - {title: Turn CUDA graphs off, safety: safe, tradeoff: Decoding is slower., set: {rollout.eager: true}}
sources:
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/workers/rollout/vllm_rollout/vllm_rollout_spmd.py
  - https://github.com/hiyouga/EasyR1/tree/6618637/verl/workers/rollout
examples:
  - {fires: error, framework: verl, version: "0.4.1", set: {actor_rollout_ref.rollout.enforce_eager: false}}
  - {fires: false, framework: verl, version: "0.5.0", set: {actor_rollout_ref.rollout.enforce_eager: false}}
  - {fires: error, framework: easyr1, base: march, version: 0.2.0.dev2, set: {worker.rollout.free_cache_engine: true}}
  - {fires: false, framework: easyr1, base: march, version: 0.2.0.dev2}
