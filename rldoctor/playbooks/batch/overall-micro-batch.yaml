id: overall-micro-batch
summary: The micro-batch size that counts all GPUs is too small, uneven or no longer read
frameworks: {verl: ""}
let:
  faulty: verl.overall_faults(job)
  overall: faulty[0]
  others: "[each.keys.overall for each in faulty[1:]]"
title: >-
  The {overall.of}'s overall micro-batch of {overall.overall} {f'is smaller than the number of GPUs ({overall.of.role.dp})'
  if overall.overall < overall.of.role.dp else 'is one that verl rejects'}
explanation: >-
  {overall.keys.overall} counts the sequences of all GPUs together, and {verl.overall_fault(job, overall)}.
  {f'{words.listed(others)} must change too.' if others else ''}
config:
  severity: "'note' if verl.is_only_dated(job, faulty) else 'error'"
  steps:
    - ask: Is an overall size one that verl cannot use?
      when: faulty and all([cfg[each.keys.overall] is not None for each in faulty])
log:
  severity: error
  title: An overall micro-batch size is too small for the number of GPUs, or does not divide the mini-batch
  explanation: >-
    A key such as ppo_micro_batch_size, without _per_gpu, counts all GPUs and is divided by their number. Below that
    number it rounds down to zero. It must also divide the mini-batch.
  signatures:
    - {text: must be >= n_gpus}
    - {text: must be divisible by ppo_micro_batch_size (}
    - {text: ppo_micro_batch_size * sp_size >= n_gpus}
    - {text: micro_batch_size_per_gpu is not None, pattern: assert self.config}
    - {text: ppo_mini_batch_size % config., pattern: 'ppo_micro_batch_size == 0'}
    - {text: mini_batch_size % self.config., pattern: 'micro_batch_size(?!_per_gpu)'}
    - {text: split_size must be a positive integer}
    - {text: split_size can only be 0 if dimension size is 0}
  steps:
    - ask: Is it not the per-GPU share that fails to divide?
      when: "'% self.config' not in hit.text or crash.mentions(job, 'ZeroDivisionError')"
    - ask: If a batch was cut into pieces of 0, is such a size set?
      when: "'split_size' not in hit.text or otherwise(bool(faulty), True)"
keys: >-
  otherwise([each.keys.overall for each in faulty] + [each.keys.per_gpu for each in faulty if job.accepts(each.keys.per_gpu)], [])
  or ['reward_model.micro_batch_size' if crash.mentions(job, 'compute_rm_score') else
  'actor_rollout_ref.ref.log_prob_micro_batch_size' if crash.mentions(job, 'compute_ref_log_prob') else
  'actor_rollout_ref.rollout.log_prob_micro_batch_size' if crash.mentions(job, 'compute_log_prob') else
  'critic.ppo_micro_batch_size' if crash.mentions(job, 'critic') else 'actor_rollout_ref.actor.ppo_micro_batch_size']
fixes:
  - title: Use the per-GPU keys
    safety: safe
    when: verl.setup(job).knows(overall.keys.per_gpu)
    changes: verl.overall_sizes(job, faulty, True)
  - title: Use a multiple of the {overall.of.role.dp} ranks that divides the mini-batch
    safety: safe
    when: fired('config')
    changes: verl.overall_sizes(job, faulty, False)
  - title: Raise it, or use the per-GPU key
    safety: manual
    when: not fired('config')
    steps:
      - Make every role's micro_batch_size, ppo_micro_batch_size and log_prob_micro_batch_size a multiple of the number of GPUs.
      - From verl 0.2, set them to null and give the same keys with _per_gpu a divisor of the mini-batch per GPU.
supersedes: [micro-batch-size]
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/actor.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/engine_workers.py"
  - "https://github.com/verl-project/verl/blob/v0.2/verl/trainer/ppo/ray_trainer.py"
examples:
  - {fires: error, framework: verl, remove: [actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu], set: {actor_rollout_ref.actor.ppo_micro_batch_size: 32}, changes: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 4}}
  - {fires: error, framework: verl, version: "0.4.1", remove: [actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu], set: {actor_rollout_ref.actor.ppo_micro_batch_size: 4}}
  - {fires: false, framework: verl, version: "0.4.1", remove: [actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu], set: {actor_rollout_ref.actor.ppo_micro_batch_size: 32}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: ppo_micro_batch_size (4) * ulysses_sequence_parallel_size (1) must be >= n_gpus (8)
  - fires: error
    framework: verl
    version: "0.4.1"
    remove: [actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu, actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu]
    set: {actor_rollout_ref.actor.ppo_micro_batch_size: 4, actor_rollout_ref.ref.log_prob_micro_batch_size: 2}
    changes: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1, actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu: 1}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/critic/dp_critic.py", line 49, in __init__
          assert self.config.ppo_mini_batch_size % self.config.ppo_micro_batch_size == 0
      ZeroDivisionError: integer division or modulo by zero
  - fires: false
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/critic/dp_critic.py", line 49, in __init__
          assert self.config.ppo_mini_batch_size % self.config.ppo_micro_batch_size == 0
      AssertionError
  - {fires: note, framework: verl, version: "", script: "python3 -m verl.trainer.main_ppo actor_rollout_ref.actor.ppo_micro_batch_size=32\n"}
