id: small-decode-batch
summary: Each engine decodes only a few sequences at a time
let:
  slow: metrics.slow_in(job, 'generation')
  by_runners: job.runs('trinity')
  name: "'explorer.runner_per_model' if by_runners else key(rollout.max_sequences)"
  at_once: (cfg[name] or 1e9) * (batch.samples_per_prompt if by_runners else 1)
  waiting: batch.samples * rollout.engine_gpus // rollout.gpus
title: "With {name}={cfg[name]}, an engine decodes {at_once} of its {waiting} sequences at a time"
explanation: >-
  An engine is fast only when it decodes many sequences together.{' Each runner works on one task at a time.' if by_runners else ''}
keys: "[name]"
priority: -1
config:
  severity: note
  steps:
    - ask: Was the limit set to 16 sequences or fewer, or 32 short ones, with many more waiting?
      when: given(name) and at_once <= (32 if otherwise(lengths.total <= 4096, False) and not by_runners else 16) and waiting >= 4 * at_once
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Is the limit 64 sequences or fewer, with more waiting?
      when: at_once <= 64 and waiting >= 2 * at_once
    - ask: Does generation take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: "Decode up to {min(waiting, 256)} at a time"
    safety: safe
    hold: true
    tradeoff: "{'Each runner is a process.' if by_runners else 'Sampling and CUDA graphs take more GPU memory.'}"
    set: {"cfg[name]": "ceil(min(waiting, 256) / (batch.samples_per_prompt if by_runners else 1))"}
sources: ["https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst", "https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/explorer/scheduler.py"]
examples:
  - {fires: note, framework: verl, set: {actor_rollout_ref.rollout.max_num_seqs: 4}, changes: {actor_rollout_ref.rollout.max_num_seqs: 256}}
  - {fires: note, framework: trinity, set: {explorer.runner_per_model: 1}, changes: {explorer.runner_per_model: 12}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.rollout.max_num_seqs: 32}, log: "step:2 - timing_s/gen:900 - timing_s/update_actor:40\n"}
  - {fires: note, framework: verl, set: {actor_rollout_ref.rollout.max_num_seqs: 32}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.max_num_seqs: 32, data.max_response_length: 8192}}
