id: sequence-parallel-heads
summary: The Ulysses sequence parallel size does not divide the attention heads
let:
  split: "[role for role in job.trainers if role.sp > 1 and role.backend != 'megatron' and not role.ring_attention]"
  broken: "[role for role in split if not layout.splits_heads(role, role.sp)]"
  role: (otherwise(broken, []) + split + [actor])[0]
title: "Sequence parallel size {role.sp} does not divide the {role}'s {f'{role.model.heads} attention' if role.model.heads % role.sp else f'{role.model.kv_heads} KV'} heads"
explanation: >-
  Ulysses gives each GPU the whole sequence for a share of the attention heads, so the heads must divide by its size.
  The KV heads must divide by it too{': this release does not copy them, and the exchange hangs or fails' if
  not layout.copies_kv_heads(role) else ', or divide it'}.
config:
  severity: error
  steps:
    - ask: Is a sequence split over GPUs by heads?
      when: split
    - ask: Are heads left over?
      when: broken
      shows: "{role.model.name} has {role.model.heads} attention heads and {role.model.kv_heads} KV heads"
log:
  severity: error
  title: The sequence parallel size does not divide the model's attention heads
  signatures:
    - {text: must be divisible by ulysses_sp_size, pattern: 'num_(?:attention|key_value)_heads (?P<heads>\d+)|$'}
    - {text: must be divisible by ulysses sequence size, pattern: 'heads \((?P<heads>\d+)\)|$'}
    - {text: must be divisible by Ulysses sequence parallel size, pattern: 'heads \((?P<heads>\d+)\)'}
    - {text: must be divisible by cp_size, pattern: 'heads after TP'}
    - {text: 'must be divisible by `trainer.ulysses_sequence_parallel_size`', pattern: 'attention heads \((?P<heads>\d+)\)'}
fixes:
  - title: "Use a sequence parallel size of {size}"
    safety: safe
    tradeoff: Each GPU then holds more of each sequence's activations.
    choose: {size: "[n for n in layout.head_splits_near(role, gcd(role.gpus, otherwise(hit.heads, 0) or 0), role.sp) if n != role.sp]"}
    changes: >-
      [layout.resized_together(job, role, 'sp', size),
       layout.raised_budgets(job.with_changes(layout.resized_together(job, role, 'sp', size)), lengths.total)]
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/models/transformers/monkey_patch.py"]
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 8}, changes: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 4}}
  - {fires: error, framework: easyr1, set: {worker.actor.ulysses_size: 8}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 4}}
  - fires: true
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: num_heads (28) must be divisible by Ulysses sequence parallel size(8)
  - fires: true
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: q_heads after TP (28) must be divisible by cp_size (8)
  - fires: true
    framework: trinity
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: The number of attention heads (28) must be divisible by `trainer.ulysses_sequence_parallel_size` (8).
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.path: /models/own, actor_rollout_ref.actor.ulysses_sequence_parallel_size: 8}
    log: "AssertionError: num_attention_heads 28 must be divisible by ulysses_sp_size 8\n"
    changes: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 4}
  - {fires: error, framework: verl, version: "0.2", set: &few {actor_rollout_ref.model.path: Qwen/Qwen2.5-3B, actor_rollout_ref.actor.ulysses_sequence_parallel_size: 4}}
  - {fires: false, framework: verl, version: 0.3.0.post1, set: *few}
  - {fires: error, framework: verl, version: 0.3.0.post0, set: *few}
