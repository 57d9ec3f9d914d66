id: engine-split-too-finely
summary: A small model is split over so many GPUs that generation waits on communication
let:
  slow: metrics.slow_in(job, 'generation')
  billions: otherwise(rollout.model.parameters / 1e9, 1e9)
  pcie: otherwise(waits.lacks_nvlink(job), False)
  least: (1.1 if otherwise(rollout.model.experts, 0) or lengths.total > 12288 else 2.1) if rollout.tp >= 4 else 0.9 if pcie else 0.4
title: "Rollout tensor parallel size {rollout.tp} leaves each GPU only {billions / rollout.tp:.1f} B parameters"
explanation: >-
  Every layer of every decoded token waits for an all-reduce{', and these cards mostly have no NVLink' if pcie else ''}. More engines of fewer GPUs generate faster, as long as
  each has room for its KV cache.
keys: "[key(rollout.tp)]"
priority: -2
config:
  severity: note
  steps:
    - ask: Do two GPUs share a tiny model, or do four or more each hold about two billion parameters or fewer?
      when: rollout.tp >= 2 and billions / rollout.tp <= least and lengths.total <= 16384
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Does each GPU of an engine hold about two billion parameters, or fewer?
      when: rollout.tp >= 2 and billions / rollout.tp <= 2.2
    - ask: Does generation take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: Check that there is room
    safety: manual
    when: not fired('log')
    steps: ["Run rldoctor fit with your --gpu. If memory is tight, leave the size as it is."]
  - title: "Use engines of {size} GPU(s)"
    safety: safe
    hold: true
    tradeoff: Each GPU holds more of the weights; rldoctor fit shows the room.
    choose: {size: "[n for n in (1, 2, 4) if n < rollout.tp and billions / n <= 4.5]"}
    set: {rollout.tp: size}
sources: ["https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst"]
examples:
  - {fires: note, framework: verl, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-0.5B-Instruct, actor_rollout_ref.rollout.tensor_model_parallel_size: 8}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.rollout.tensor_model_parallel_size: 4}, log: "step:2 - timing_s/gen:900 - timing_s/update_actor:40\n", changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 2}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.rollout.tensor_model_parallel_size: 4}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.tensor_model_parallel_size: 4, data.max_response_length: 12288}}
  - {fires: false, framework: verl, log: "step:2 - timing_s/gen:900 - timing_s/update_actor:40\n"}
  - {fires: note, framework: verl, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-0.5B-Instruct}}
  - {fires: note, framework: verl, set: &small {actor_rollout_ref.model.path: Qwen/Qwen2.5-1.5B-Instruct}, options: {gpu: RTX4090-24GB}}
  - {fires: false, framework: verl, set: *small, options: {gpu: H100}}
