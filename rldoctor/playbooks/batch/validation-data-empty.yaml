id: validation-data-empty
summary: No validation prompt is left
frameworks: {verl: '', easyr1: ''}
let:
  size: otherwise(datasets.size(job, 'validation'), None)
  wanted: otherwise(cfg.data.val_batch_size, None) or 0
  dropped: size.kept > 0 if size else wanted > 0 and job.runs('verl', '<0.3')
  kept: otherwise(size and size.kept, 0) or otherwise(cfg.data.val_data_num, None) or 0
title: "{'data.val_batch_size is larger than the validation set' if dropped else 'No validation prompt is left'}"
explanation: >-
  {'This release drops a partial validation batch (drop_last), so a set with fewer prompts than one batch gives none.' if dropped
  else 'The validation file is empty, every prompt in it was filtered out as longer than max_prompt_length, or an old
  release dropped its only partial batch (drop_last), as data.val_batch_size is larger than the set.'}
keys: "[name for name in ['data.val_files', 'data.val_batch_size', 'data.max_prompt_length'] if job.accepts(name)]"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does a fork such as Search-R1 keep fewer validation prompts than one batch?
      when: 0 < (cfg.data.val_data_num or 0) < wanted and job.runs('verl', '<0.3')
log:
  severity: error
  signatures:
    - {text: Validation dataloader is empty}
    - {text: val_dataloader) >= 1, pattern: assert}
    - {text: 'batch_size should be a positive integer value, but got batch_size=0'}
  steps:
    - ask: How many validation prompts were kept?
      when: "True"
      cites: size.evidence if size else []
fixes:
  - title: Validate {count} prompts at a time
    safety: safe
    when: kept > 0
    choose: {count: "[kept - kept % actor.gpus or kept]"}
    set: {cfg.data.val_batch_size: count}
  - title: Keep prompts of up to {lengths.prompt * 4} tokens
    safety: changes-training
    when: size and size.mostly_filtered
    tradeoff: Longer sequences take more GPU memory. The log does not show how long the prompts are.
    set: {lengths.prompt: lengths.prompt * 4}
    changes: layout.raised_budgets(job, lengths.total + lengths.prompt * 3)
  - title: Keep some validation prompts
    safety: manual
    steps:
      - >-
        Raise data.max_prompt_length if the filter dropped them, and keep data.val_batch_size at most the number
        that is left.
sources:
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/trainer/ppo/ray_trainer.py
  - https://github.com/verl-project/verl/blob/v0.2/verl/trainer/ppo/ray_trainer.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: Validation dataloader is empty!
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: Train dataloader is empty!
  - fires: error
    framework: verl
    version: "0.2.0"
    set: {data.val_batch_size: 1312}
    changes: {data.val_batch_size: 496}
    log: |
      original dataset len: 7500
      filter dataset len: 7500
      original dataset len: 500
      filter dataset len: 500
      Traceback (most recent call last):
        File "/w/verl/trainer/ppo/ray_trainer.py", line 1, in _create_dataloader
          assert len(self.val_dataloader) >= 1
      AssertionError
  - {fires: error, framework: verl, version: "0.2", set: {data.val_data_num: 100, data.val_batch_size: 256}, changes: {data.val_batch_size: 96}}
  - {fires: false, framework: verl, version: "0.2", set: {data.val_data_num: 256, data.val_batch_size: 256}}
