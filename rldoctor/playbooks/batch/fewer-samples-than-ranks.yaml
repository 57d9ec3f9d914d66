id: fewer-samples-than-ranks
summary: A batch does not divide among the data-parallel ranks when it is balanced
frameworks: {verl: '', easyr1: ''}
priority: -1
follows: [train-batch-ranks, prompts-per-rank]
title: >-
  {'Dynamic batching could not split the sequences of a rank into as many micro-batches as it wanted' if dynamic else
  'A batch does not divide among the data-parallel ranks when it is balanced'}
explanation: >-
  Sequences are dealt to the ranks in equal numbers, so prompts times samples must be a multiple of their count.
  Filtering or a multi-turn rollout can leave another number, and dynamic batching can want more micro-batches
  than there are sequences.
keys: '[key(batch.prompts), key(batch.samples_per_prompt), key(cluster.gpus_per_node)]'
let:
  dynamic: fired('log') and crash.passed_through(job, 'rearrange_micro_batches', 'prepare_dynamic_batch')
  # Before 0.7 verl balances over all GPUs, also where fewer ranks take the batch.
  over_all_gpus: >-
    job.runs('verl', '<0.8') and actor.model_parallel > 1 and batch.samples % actor.gpus
    and batch.samples % verl.batch_step(job) == 0 and cfg.trainer.balance_batch
config:
  severity: error
  title: "{batch.samples} samples cannot be balanced over all {actor.gpus} GPUs"
  explanation: >-
    Before 0.7, trainer.balance_batch deals sequences to every GPU of the world size and not to the {actor.dp}
    data-parallel ranks, so prompts times samples must be a multiple of the GPU count.
  steps:
    - ask: Does the batch suit the ranks but not the GPUs?
      when: job.runs('verl', '<0.7') and over_all_gpus
log:
  severity: error
  signatures:
    - {text: '] < k_partitions:['}
    - {text: '% k_partitions == 0'}
    - {text: assert num_micro_batches <= len(}
    - {text: "IndexError: list index out of range"}
    - {text: " != 0", pattern: 'AssertionError: \d+ % \d+ != 0'}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root' and (crash.passed_through(job, 'seqlen_balancing') or not (' != 0' in hit.text or 'IndexError' in hit.text))
fixes:
  - title: Use micro-batches of a fixed size
    safety: safe
    when: dynamic and job.runs('easyr1')
    tradeoff: Short sequences no longer share a micro-batch, so the passes are slower.
    set: {cfg.worker.actor.dynamic_batching: false}
  - title: Do not balance the batch
    safety: safe
    when: over_all_gpus
    tradeoff: Ranks with longer sequences make the others wait.
    set: {cfg.trainer.balance_batch: false}
  - title: Sample {prompts} prompts per step
    safety: changes-training
    when: batch.samples % actor.gpus
    choose: {prompts: "arithmetic.multiples_near(actor.gpus // gcd(actor.gpus, batch.samples_per_prompt), batch.prompts)"}
    changes: datasets.with_batch(job, prompts)
  - title: Make the batch a multiple of the GPU count
    safety: manual
    steps:
      - >-
        Change {otherwise(key(batch.prompts), 'the train batch size')} or {otherwise(key(batch.samples_per_prompt), 'the samples per prompt')}, or pad the batch in a custom trainer before
        it is balanced.
sources:
  - https://github.com/hiyouga/EasyR1/issues/427
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/utils/seqlen_balancing.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: number of items:[4] < k_partitions:[8]
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError
  - fires: error
    framework: verl
    base: megatron
    version: "0.6.1"
    set: &small {trainer.nnodes: 8, data.train_batch_size: 4, actor_rollout_ref.actor.ppo_mini_batch_size: 4, actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1}
    changes: {trainer.balance_batch: false}
  - {fires: false, framework: verl, base: megatron, version: "0.7.1", set: *small}
  - fires: error
    framework: easyr1
    changes: {worker.actor.dynamic_batching: false}
    log: |
      Traceback (most recent call last):
        File "/w/verl/utils/seqlen_balancing.py", line 261, in rearrange_micro_batches
      IndexError: list index out of range
