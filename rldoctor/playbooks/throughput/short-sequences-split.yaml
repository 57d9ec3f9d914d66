id: short-sequences-split
summary: Sequence parallelism splits sequences that one GPU could hold
let:
  slow: metrics.slow_in(job, 'passes')
  piece: lengths.total // actor.sp
title: "Sequence parallel size {actor.sp} splits sequences of at most {lengths.total} tokens"
explanation: Every attention layer then exchanges activations between GPUs, and fewer sequences run side by side.
keys: "[key(actor.sp)]"
priority: -3
config:
  severity: note
  steps:
    - ask: Do four GPUs or more each get at most 1,024 tokens of a sequence?
      when: actor.sp >= 4 and piece <= 1024
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Does each GPU get at most 2,560 tokens of a sequence?
      when: actor.sp >= 2 and piece <= 2560
    - ask: Does a forward or backward pass take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: Check that there is room
    safety: manual
    when: not fired('log')
    steps: ["Run rldoctor fit with your --gpu. If memory is tight, leave the size as it is."]
  - title: "Use a sequence parallel size of {size}"
    safety: safe
    hold: true
    tradeoff: Each GPU holds more of a sequence; rldoctor fit shows the room.
    choose: {size: "[n for n in (1, 2, 4) if n < actor.sp and lengths.total / n <= 12288]"}
    set: {actor.sp: size}
sources: ["https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst"]
examples:
  - {fires: note, framework: verl, set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 4}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2}, log: "step:2 - timing_s/gen:40 - timing_s/update_actor:900\n"}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2}}
