id: all-prompts-filtered
summary: The training dataset is empty after loading
title: The training dataset is empty after loading
explanation: >-
  Every prompt was filtered out as longer than the prompt limit, or because it could not be tokenized, as with
  a wrong prompt or image column.
keys: "[key(lengths.prompt), key(data.train)] + [name for name in ['data.filter_overlong_prompts'] if has(name)]"
let:
  size: datasets.size(job, 'train')
log:
  severity: error
  signatures:
    - {text: 'num_samples should be a positive integer value, but got num_samples=0'}
  steps:
    - ask: What did the filter keep?
      when: "True"
      cites: size.evidence if size else []
fixes:
  - title: Keep prompts of up to {lengths.prompt * 4} tokens
    safety: changes-training
    when: (size.read > 0 if size else cfg.data.filter_overlong_prompts) and not crash.printed(job, 'Error processing one of the samples')
    tradeoff: Longer sequences take more GPU memory. The log does not show how long the prompts are.
    set: {lengths.prompt: lengths.prompt * 4}
    changes: layout.raised_budgets(job, lengths.total + lengths.prompt * 3)
  - title: See what the filter dropped
    safety: manual
    steps:
      - >-
        Compare the dataset's length before and after filtering in the log, and read any error that the filter
        printed.
      - Raise the prompt limit (max_prompt_length) above the usual prompt, image tokens included.
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/dataset/rl_dataset.py
  - https://github.com/pytorch/pytorch/blob/v2.8.0/torch/utils/data/sampler.py
examples:
  - fires: error
    framework: verl
    changes: {data.max_prompt_length: 4096}
    log: |
      dataset len: 900
      filter dataset len: 0
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: num_samples should be a positive integer value, but got num_samples=0
  - fires: false
    framework: verl
    log: |
      filter dataset len: 7473
