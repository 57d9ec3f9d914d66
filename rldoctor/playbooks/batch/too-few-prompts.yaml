id: too-few-prompts
summary: The training data holds fewer prompts than one batch
frameworks: {verl: "", easyr1: "", openrlhf: "<0.9.9"}
let:
  size: datasets.size(job, 'train')
  filtered: bool(size) and size.mostly_filtered and otherwise(size.read >= (generated or batch.prompts), True)
  generated: otherwise(cfg.data.gen_batch_size, None)
  cap: datasets.cap_key(job)
  capped: otherwise(0 < (cfg[cap] or 0) < batch.prompts, False)
  prompts: cfg[cap] if capped else size.kept if size else 0
  batch_key: "'data.gen_batch_size' if generated else otherwise(key(batch.prompts), 'the train batch size')"
title: >-
  {f'The length filter left {size.kept} of {size.read} prompts, fewer than one batch' if filtered else
  f'The training data has {int(prompts)} prompts, fewer than one batch' if prompts else 'The training data is smaller than one batch'}
explanation: >-
  The data loader drops the last partial batch (drop_last), so with fewer prompts than {batch_key} it is empty and there
  is no step to make. {f'{cap} keeps only that many.' if capped else '' if size and not filtered else
  'Prompts longer than the prompt limit are filtered out first.' if not job.runs('openrlhf') else ''}
keys: "[cap] * capped + switches.keys(job, 'batch.prompts', 'lengths.prompt')"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does the job keep fewer prompts than one batch?
      when: 0 < (cfg[cap] or 0) < batch.prompts and not generated
log:
  severity: error
  signatures:
    - {text: Train dataloader is empty}
    - {text: "train_dataloader) >= 1", pattern: assert}
    - {text: // num_rollouts_per_episodes}
  steps:
    - ask: Is the loader empty?
      when: "'episodes' not in hit.text or crash.mentions(job, 'ZeroDivisionError')"
      cites: size.evidence if size else []
fixes:
  - title: Use the whole dataset
    safety: changes-training
    when: capped
    remove: ["{cap}"]
  - title: Keep prompts of up to {lengths.prompt * 4} tokens
    safety: changes-training
    when: filtered
    tradeoff: Longer sequences take more GPU memory. The log does not show how long the prompts are.
    set: {lengths.prompt: lengths.prompt * 4}
    changes: layout.raised_budgets(job, lengths.total + lengths.prompt * 3)
  - title: Generate for {count} prompts at a time
    safety: changes-training
    tradeoff: Unless groups are filtered, each step then trains on that many prompts.
    when: prompts > 0 and generated
    choose: {count: "arithmetic.divisors_below(generated, prompts)"}
    set: {cfg.data.gen_batch_size: count}
  - title: Sample {count} prompts per step
    safety: changes-training
    when: prompts > 0 and not generated
    choose: {count: "datasets.smaller_batches(job, int(prompts))"}
    changes: datasets.with_batch(job, count)
  - title: Lower the batch, or keep more prompts
    safety: manual
    when: not capped
    steps:
      - Count the prompts of the training data, and lower {batch_key} to at most that.
      - "{'' if job.runs('openrlhf') else 'Raise data.max_prompt_length if the filter dropped many.'}"
sources:
  - "https://github.com/OpenRLHF/OpenRLHF/blob/v0.6.4/openrlhf/trainer/ppo_trainer.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py"
  - "https://github.com/hiyouga/EasyR1/blob/main/verl/trainer/data_loader.py"
examples:
  - {fires: error, framework: easyr1, base: none, log: "Traceback (most recent call last):\n  File \"data_loader.py\", line 101, in create_dataloader\n    assert len(train_dataloader) >= 1\nAssertionError\n"}
  - {fires: error, framework: verl, log: "Traceback (most recent call last):\nAssertionError: Train dataloader is empty!\n"}
  - {fires: false, framework: verl, log: "Size of train dataloader: 29, Size of val dataloader: 1\n"}
  - fires: error
    framework: verl
    log: "dataset len: 100\nfilter dataset len: 100\ndataset len: 9\nTraceback (most recent call last):\nAssertionError: Train dataloader is empty!\n"
    changes: {data.train_batch_size: 64}
  - fires: error
    framework: verl
    log: "dataset len: 9000\nfilter dataset len: 12\nTraceback (most recent call last):\nAssertionError: Train dataloader is empty!\n"
    changes: {data.max_prompt_length: 4096}
  - {fires: error, framework: verl, set: {data.train_max_samples: 100}}
  - {fires: error, framework: openrlhf, base: ppo, version: "0.6.4", set: {max_samples: 500}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.6.4", set: {max_samples: 1024}}
  - {fires: error, framework: openrlhf, base: flat, version: "0.9.2", set: {max_samples: 64}}
  - {fires: false, framework: openrlhf, version: "0.11.0", set: {data.max_samples: 64}}
