id: sequence-parallel-packing
summary: Sequence parallelism is on while padding removal is off
frameworks: {verl: "", easyr1: "", trinity: "", openrlhf: ""}
let:
  broken: "[role for role in job.trainers if role.sp > 1 and role.backend in ('fsdp', 'fsdp2', 'deepspeed') and not role.packed]"
  role: broken[0] if broken else actor
title: "The {role}'s sequence parallel size {role.sp} needs padding removal"
explanation: Only packed sequences are split across GPUs, so sequence parallelism cannot work on padded batches.
config:
  severity: "'error' if job.runs('verl') or job.runs('trinity') else 'warning'"
  steps:
    - ask: Is a sequence split over GPUs while batches stay padded?
      when: broken
log:
  severity: error
  title: Sequence parallelism needs padding removal
  signatures:
    - {text: "you must enable `use_remove_padding`"}
    - {text: Context parallel size without seq_pack is not supported}
    - {text: dynamic_context_parallel requires use_remove_padding}
fixes:
  - title: Remove the padding
    safety: safe
    changes: "[each.change('packed', True) for each in broken or [actor]]"
  - title: Turn sequence parallelism off
    safety: safe
    tradeoff: Each GPU then holds whole sequences.
    changes: layout.resized_together(job, role, 'sp', 1)
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/actor.py"]
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2, actor_rollout_ref.model.use_remove_padding: false}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2, actor_rollout_ref.model.use_remove_padding: true}}
