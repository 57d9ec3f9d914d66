id: batch-not-split-evenly
summary: "A batch is not divisible by the number of workers"
frameworks: {verl: ""}
follows: [train-batch-ranks, agent-workers]
let:
  validating: fired('log') and crash.passed_through(job, '_validate')
  deal: >-
    otherwise(batch_splits.verl_deal(job, hit.rows, hit.workers, validating) if hit.rows else None, None)
    or otherwise(batch_splits.verl_generation(job), None)
  generating: fired('log') and crash.passed_through(job, 'main_generation')
  names: "[deal.key if deal else 'data.val_batch_size' if validating else 'data.batch_size' if generating else 'data.train_batch_size']"
  in_hf: fired('log') and crash.passed_through(job, 'hf_rollout.py')
  divisor: "'actor_rollout_ref.rollout.micro_batch_size' if in_hf else 'trainer.n_gpus_per_node'"
title: "A batch is not divisible by {'the micro-batch of the HF rollout' if in_hf else 'the number of workers'}"
explanation: >-
  {"The HF rollout cuts each GPU's sequences into equal chunks of about rollout.micro_batch_size." if in_hf else
  "verl cuts each batch into one equal chunk for each data-parallel GPU or agent loop worker, so its size must be a
  multiple of their number."} {"This was a validation batch, whose last part may be short." if validating else
  "Filtering or extra samples can also leave an odd size."}
keys: >-
  names + [divisor]
config:
  severity: error
  title: "{deal.key} {deal.prompts} is not a multiple of {deal.workers}"
  steps:
    - ask: Does a round of generation leave prompts over?
      when: cfg.data.gen_batch_size and batch_splits.verl_generation(job)
log:
  severity: error
  signatures:
    - text: "only support equal chunk"
      pattern: 'DataProto (?P<rows>\d+) and chunk (?P<workers>[1-9]\d*)|$'
    - text: "expecting td with length divisible by chunks"
      pattern: 'got (?P<rows>\d+) and (?P<workers>[1-9]\d*)|$'
    - text: "prompts.chunk(chunks=num_chunks)"
  steps:
    - ask: Is it the first real failure, outside the agent loop?
      when: >-
        hit.standing == 'root' and not crash.passed_through(job, 'agent_loop')
fixes:
  - title: Set {deal.key} to {prompts}
    safety: changes-training
    when: deal and not in_hf
    choose: {prompts: "arithmetic.multiples_near(deal.workers, deal.prompts)"}
    changes: verl.refitted(job, datasets.with_batch(job, prompts)) if deal.key == key(batch.prompts) else layout.all_set([deal.key], prompts)
  - {title: "Make {divisor} a divisor of the sequences on each GPU", safety: manual, when: in_hf}
  - title: "Make {words.listed(names)} a multiple of the worker count"
    safety: manual
    when: not in_hf
    steps:
      - >-
        In custom code, pad the batch with pad_dataproto_to_divisor, or drop the remainder.
sources:
  - https://github.com/verl-project/verl/blob/v0.5.0/verl/workers/rollout/hf_rollout.py
  - https://github.com/verl-project/verl/blob/main/verl/protocol.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/protocol.py", line 1, in chunk
      AssertionError: only support equal chunk. Got size of DataProto 100 and chunk 8.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/protocol.py", line 1, in chunk
      ValueError: something else
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/rollout/hf_rollout.py", line 48, in generate_sequences
          batch_prompts = prompts.chunk(chunks=num_chunks)
      IndexError: tuple index out of range
  - fires: error
    framework: verl
    version: "0.2.0"
    set: {data.val_batch_size: 50}
    changes: {data.val_batch_size: 48}
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/ppo/ray_trainer.py", line 1, in _validate
      AssertionError: only support equal chunk. Got size of DataProto 50 and chunk 8.
  - {fires: error, framework: verl, version: "0.4.1", script: "python3 -m recipe.dapo.main_dapo data.gen_batch_size=100 data.train_batch_size=48\n", changes: {data.gen_batch_size: 96}}
  - {fires: false, framework: verl, version: "0.4.1", script: "python3 -m recipe.dapo.main_dapo data.gen_batch_size=96 data.train_batch_size=48\n"}
