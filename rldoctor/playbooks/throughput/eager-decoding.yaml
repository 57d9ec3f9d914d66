id: eager-decoding
summary: Long responses are decoded without CUDA graphs
frameworks: {verl: ">=0.3", easyr1: "", openrlhf: "", trinity: "", areal: ""}
let:
  slow: metrics.slow_in(job, 'generation')
  has_graphs: cluster.device == 'gpu' or job.runs('verl', '>=0.7')
  obeyed: not (job.runs('verl', '<0.6') and otherwise(rollout.backend, 'vllm') == 'sglang')
  avoidable: rollout.eager and has_graphs and obeyed and otherwise(satisfies(job.package('vllm'), '>=0.7'), True)
  least: 8192 if not given(key(rollout.eager)) else 1024 if job.runs('verl', '>=0.6') else 2048
priority: -3
title: "{key(rollout.eager)} is on, so responses of up to {lengths.response or lengths.total} tokens are decoded without {'CUDA graphs' if cluster.device == 'gpu' else 'graph mode'}"
explanation: >-
  Every decoded token then launches each kernel from Python. That slows the long tail of a rollout most, where few
  sequences are left.
keys: "[key(rollout.eager)]"
config:
  severity: note
  steps:
    - ask: Are the graphs off for long responses, or by default for very long ones?
      when: rollout.eager and (lengths.response or 0) >= least and avoidable
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Are the graphs off, although the engine could use them?
      when: avoidable
    - ask: Does generation take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: "Use {'CUDA graphs' if cluster.device == 'gpu' else 'graph mode'}"
    safety: safe
    hold: true
    tradeoff: They take some GPU memory, and eager mode may have been set to get round a crash.
    set: {rollout.eager: false}
  - title: Use CUDA graphs
    safety: safe
    when: job.runs('verl', '<0.5')
    hold: true
    tradeoff: It needs vLLM 0.7 or later, which sleeps whatever free_cache_engine says.
    set: {rollout.eager: false, cfg.actor_rollout_ref.rollout.free_cache_engine: false}
sources: ["https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst", "https://github.com/verl-project/verl/blob/v0.9.0/docs/ascend_tutorial/dev_guide/performance/perf_tuning_on_ascend.rst"]
examples:
  - {fires: note, framework: verl, set: {actor_rollout_ref.rollout.enforce_eager: true, data.max_response_length: 4096}}
  - {fires: false, framework: verl, set: {data.max_response_length: 4096}}
  - {fires: note, framework: verl, version: 0.4.1, set: {data.max_response_length: 8192, actor_rollout_ref.rollout.max_num_batched_tokens: 16384}}
  - {fires: warning, framework: verl, version: 0.4.1, log: "step:2 - timing_s/gen:900 - timing_s/update_actor:40\n", changes: {actor_rollout_ref.rollout.enforce_eager: false}}
  - {fires: false, framework: verl, version: 0.4.1, log: "step:2 - timing_s/gen:40 - timing_s/update_actor:900\n"}
  - {fires: note, framework: verl, version: 0.8.0, set: &npu {actor_rollout_ref.rollout.enforce_eager: true, trainer.device: npu}}
  - {fires: false, framework: verl, version: 0.5.0, set: *npu}
  - {fires: false, framework: verl, version: 0.5.0, set: {actor_rollout_ref.rollout.enforce_eager: true, actor_rollout_ref.rollout.name: sglang}}
