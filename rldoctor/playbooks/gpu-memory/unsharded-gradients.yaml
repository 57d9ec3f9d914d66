id: unsharded-gradients
summary: FSDP keeps the whole model's gradients on every GPU while it accumulates them
frameworks: {verl: ">=0.9"}
priority: 5
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb, long-micro-batches]
let:
  name: "'actor_rollout_ref.actor.fsdp_config.use_no_sync_for_gradient_accumulation'"
  asked: given(name) and has(name) and cfg[name]
  built_in: not given(name) and '0.9.0' in job.choice.candidates and satisfies(job.choice.candidates[0], '>=0.9')
  deferred: (asked or built_in) and actor.backend in ('fsdp', 'fsdp2') and actor.gpus > 1 and not actor.lora_rank
  # FSDP2 accumulates in the fp32 of its reduction, and FSDP1 in the compute type.
  whole: actor.model.parameters * (4 if actor.backend == 'fsdp2' else 2) / 2**30
  card: otherwise(hardware.gpu_gib, 80)
  update: "[phase.total for phase in memory.estimate(memory.with_card(job)).gpu if phase.name == 'update' and phase.role == 'actor'][0]"
  sure: asked or len(job.choice.candidates) == 1
title: "{'With no_sync' if asked else 'In verl 0.9.0'}, every GPU holds the whole model's unsharded gradients: {whole:.0f} GiB"
explanation: >-
  FSDP defers the gradient sync to the last micro-batch of a mini-batch, so until then nothing is reduced or sharded.
  More GPUs do not make that copy smaller, nor does a smaller micro-batch or token budget.
  {'' if asked else 'verl 0.9.1 adds use_no_sync_for_gradient_accumulation, and leaves it off.'}
keys: "[name] if has(name) else []"
config:
  severity: "'warning' if sure or whole > card else 'note'"
  steps:
    - ask: Is the gradient sync of a sharded, fully trained actor deferred?
      when: deferred and not memory.has_run(job)
    - ask: Does that take the update beyond the card, or beyond 80 GB if none is named?
      when: update.low < card < update.low + whole * (1 - 1 / actor.gpus)
      shows: "the update needs {update} without them, on a card of {card:.0f} GiB"
log:
  severity: error
  signatures:
    - {text: out of memory}
  steps:
    - ask: Is the gradient sync of a sharded, fully trained actor deferred?
      when: deferred
    - ask: Did the update run out, with those gradients taking over a third of the card?
      when: sure and crash.explains(job, hit) and gpu_oom.read_oom(job, hit).kind == 'update' and whole > card / 3
fixes:
  - title: Reduce and shard the gradients after every micro-batch
    safety: safe
    when: asked
    tradeoff: Gradients cross the network once for each micro-batch.
    set: {"cfg[name]": false}
  - title: Upgrade to verl 0.9.1, which shards the gradients after every micro-batch
    safety: manual
    when: not asked
sources:
  - https://github.com/verl-project/verl/pull/7095
  - https://github.com/verl-project/verl/pull/7719
  - https://github.com/verl-project/verl-omni/pull/416
examples:
  - fires: warning
    framework: verl
    version: 0.9.0
    set: &large {actor_rollout_ref.model.path: Qwen/Qwen2.5-32B-Instruct, trainer.nnodes: 4, actor_rollout_ref.actor.strategy: fsdp2}
  - {fires: false, framework: verl, version: 0.9.1, set: *large}
  - {fires: false, framework: verl, version: 0.9.0}
  - fires: warning
    framework: verl
    version: 0.9.1
    set: {<<: *large, actor_rollout_ref.actor.fsdp_config.use_no_sync_for_gradient_accumulation: true}
    changes: {actor_rollout_ref.actor.fsdp_config.use_no_sync_for_gradient_accumulation: false}
  - fires: error
    framework: verl
    version: 0.9.0
    set: {actor_rollout_ref.actor.strategy: fsdp2}
    options: {gpu: Ascend-64GB}
    log: &log |
      Traceback (most recent call last):
        File "/w/verl/workers/engine_workers.py", line 1, in update_actor
        File "/w/verl/workers/engine/fsdp/transformer_impl.py", line 1, in forward_backward_batch
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  - {fires: false, framework: verl, version: 0.9.0, log: *log}
