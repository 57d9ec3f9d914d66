id: small-micro-batches
summary: Micro-batches hold so few tokens that the GPUs wait on overhead
let:
  slow: metrics.slow_in(job, 'passes')
  tokens: (actor.update.micro_batch or 1e9) * lengths.total / actor.sp
  small: "[each for each in job.passes if each.micro_batch and each.micro_batch <= 2 * actor.update.micro_batch]"
  share: actor.mini_batch // actor.dp
title: "With a micro-batch of {actor.update.micro_batch}, a GPU works on at most {tokens:.0f} tokens at a time"
explanation: >-
  Each micro-batch gathers all weights and launches all kernels again, whatever its size. With so few tokens in one,
  that overhead outweighs the arithmetic.
keys: "[key(actor.update.micro_batch)]"
priority: -1
config:
  severity: note
  steps:
    - ask: Are there at most 2,048 tokens in each of many micro-batches?
      when: tokens <= 2048 and share >= 8 * actor.update.micro_batch
    - ask: Is the model small, or is there room for four times as many?
      when: >-
        otherwise(actor.model.parameters < 5e9 or (actor.model.parameters < 1e10
        and memory.fits_with(job, actor.update.change('micro_batch', 4 * actor.update.micro_batch), 'update')), False)
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Are there at most 8,192 tokens in each of several micro-batches?
      when: tokens <= 8192 and share >= 4 * actor.update.micro_batch
    - ask: Does a forward or backward pass take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: Check that there is room
    safety: manual
    when: not fired('log')
    steps: ["Run rldoctor fit with your --gpu. If memory is tight, leave the micro-batch as it is."]
  - title: "Take {factor} times the sequences at a time"
    safety: safe
    hold: true
    tradeoff: Activations and logits take more memory; rldoctor fit shows how much.
    choose: {factor: "[n for n in (8, 4, 2) if n * tokens <= 16384 and share % (n * actor.update.micro_batch) == 0]"}
    changes: "[each.change('micro_batch', factor * each.micro_batch) for each in small]"
  - title: Batch by tokens, not by sequences
    safety: safe
    when: job.runs('verl') and actor.packed
    hold: true
    set: {cfg.actor_rollout_ref.actor.use_dynamic_bsz: true, cfg.actor_rollout_ref.actor.ppo_max_token_len_per_gpu: "max(16384, lengths.total)"}
sources: ["https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst", "https://github.com/verl-project/verl/issues/496"]
examples:
  - {fires: note, framework: verl, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-1.5B-Instruct, data.max_response_length: 512, actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1}, log: "step:2 - timing_s/gen:40 - timing_s/update_actor:900\n", changes: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 4}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1}, log: "step:2 - timing_s/gen:900 - timing_s/update_actor:40\n"}
  - {fires: false, framework: verl, log: "step:2 - timing_s/gen:40 - timing_s/update_actor:900\n"}
  - {fires: note, framework: verl, set: &single {data.max_response_length: 512, actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1}}
  - {fires: false, framework: verl, set: *single, options: {gpu: RTX4090-24GB}}
