id: small-kv-cache
summary: The engine's weights take most of its share of the card, so few sequences are decoded at once
let:
  slow: metrics.slow_in(job, 'generation')
  engine: memory.estimate(memory.with_card(job)).engine
  held: memory.cached_sequences(job)
  waiting: batch.samples * rollout.engine_gpus // rollout.gpus
  shares: "[share for share in (0.8, 0.7, 0.6, 0.5) if share > rollout.memory_fraction + 0.05 and memory.fits_with(job, rollout.change('memory_fraction', share), 'rollout')]"
title: >-
  {'' if hardware.find('gpu_gib') else 'If the cards have 80 GB, '}{key(rollout.memory_fraction)}={rollout.memory_fraction}
  leaves a KV cache for only {held:.0f} full-length sequences, of {waiting} for each engine
explanation: >-
  The weights take {engine.weights:.0f} GiB of the engine's {engine.share:.0f} GiB at tensor parallel size {rollout.tp}.
  The other requests queue, and running ones are preempted and computed again as they grow, so generation is slow.
  {'With so little room the engine may even find no memory for its cache blocks, and fail to start.' if engine.needs.high > engine.share else ''}
keys: "[key(rollout.memory_fraction), key(rollout.tp)]"
priority: -1
config:
  severity: note
  steps:
    - ask: Do the weights take over half of the share, and may the engine still start?
      when: otherwise(rollout.tp >= 1 and engine.share / 2 < engine.weights and engine.needs.low <= engine.share, False)
    - ask: Does the rest hold under 24 full-length sequences, with four times as many waiting?
      when: 1 <= held < 24 and waiting >= 4 * held
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Does generation take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
    - ask: Does the cache hold under 48 full-length sequences, with four times as many waiting?
      when: otherwise(1 <= held < 48 and waiting >= 4 * held and engine.share / 4 < engine.weights, False)
fixes:
  - title: "Raise the engine's share of the card to {share}"
    safety: safe
    hold: true
    tradeoff: Less is left for what the trainer keeps on the card during rollout.
    choose: {share: shares}
    set: {rollout.memory_fraction: share}
  - title: "Spread each engine over {size} GPUs"
    safety: safe
    hold: true
    tradeoff: There are fewer, wider engines.
    choose: {size: gpu_oom.wider_engines(job)}
    set: {rollout.tp: size}
sources: ["https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst", "https://github.com/verl-project/verl/blob/v0.9.0/docs/perf/best_practices.rst"]
examples:
  - fires: note
    framework: verl
    set: &starved {actor_rollout_ref.model.path: Qwen/Qwen3-8B, actor_rollout_ref.rollout.tensor_model_parallel_size: 1, actor_rollout_ref.rollout.gpu_memory_utilization: 0.3}
    changes: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.7}
  - {fires: warning, framework: verl, set: *starved, log: &slow "step:2 - timing_s/gen:900 - timing_s/update_actor:40\n"}
  - {fires: false, framework: verl, set: *starved, options: {gpu: H200}}
  - {fires: false, framework: verl, log: *slow}
