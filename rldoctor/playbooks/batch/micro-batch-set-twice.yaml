id: micro-batch-set-twice
summary: A pass has both the overall and the per-GPU micro-batch size
frameworks: {verl: ">=0.2"}
each: {twice: "[each for each in verl.fixed_passes(job) if each.overall is not None and each.per_gpu is not None]"}
let:
  own: given(twice.keys.per_gpu)
title: "The {twice.of} has two micro-batch sizes"
explanation: >-
  verl takes either {twice.keys.overall}, which counts all GPUs and is deprecated, or the per-GPU key, and rejects both
  together.{'' if own else ' Here the per-GPU key copies the other by default.'}
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Are both forms set?
      when: cfg[twice.keys.overall] is not None and cfg[twice.keys.per_gpu] is not None
log:
  severity: error
  title: A pass has two micro-batch sizes
  explanation: verl takes either the deprecated overall size or the per-GPU one. Remove {verl.named_pass(hit.text).overall}.
  signatures:
    - {text: You have set both, pattern: micro_batch_size}
fixes:
  - title: "Keep only the per-GPU size, at {size}"
    safety: safe
    choose: {size: "verl.micro_batches(job, twice, twice.per_gpu if own else max(twice.overall // twice.of.role.dp, 1))"}
    changes: verl.to_per_gpu(job, twice, size)
  - title: Keep only the per-GPU size
    safety: safe
    when: not fired('config')
    set: {"cfg[verl.named_pass(hit.text).overall]": null}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/config.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/critic.py"
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.actor.ppo_micro_batch_size: 32}, changes: {actor_rollout_ref.actor.ppo_micro_batch_size: null}}
  - {fires: error, framework: verl, base: ppo, remove: [critic.ppo_micro_batch_size_per_gpu], set: {critic.ppo_micro_batch_size: 16}, changes: {critic.ppo_micro_batch_size_per_gpu: 2}}
  - {fires: false, framework: verl, base: dynamic, set: {actor_rollout_ref.actor.ppo_micro_batch_size: 32, actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 4}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: [actor] You have set both 'actor.ppo_micro_batch_size' AND 'actor.ppo_micro_batch_size_per_gpu'.
