id: slow-prompt-filter
summary: The job spends a long time measuring every prompt before it starts
frameworks: {verl: "", easyr1: ""}
let:
  workers: otherwise(cfg.data.filter_overlong_prompts_workers, 0)
  rows: otherwise(hit.rows, 0) or 0
  many: rows >= (10000 if otherwise(actor.model.vision, False) else 100000)
title: "{f'The log ends as {rows:,} prompts are filtered by length' if rows else f'Filtering overlong prompts has {hit.left} to go'}, before training starts"
explanation: >-
  The job is not stuck. It tokenizes every prompt, and loads and resizes every image, to drop those that are too
  long{', in one process' if workers <= 1 and job.runs('verl') else ''}. The GPUs wait meanwhile.
keys: "['data.filter_overlong_prompts', 'data.filter_overlong_prompts_workers']"
log:
  severity: warning
  signatures:
    - {text: Filtering prompts longer than, pattern: '<(?P<left>(?:\d+:\d\d|[1-5]\d):\d\d),'}
    - {text: Filtering overlong prompts, pattern: '<(?P<left>(?:\d+:\d\d|[1-5]\d):\d\d),'}
    - {text: 'dataset len: ', pattern: '(?<!filter )dataset len: (?P<rows>\d{5,})'}
  steps:
    - ask: Does the log end while it filters?
      when: hit.standing != 'survived' and not crash.failed(job) and otherwise(job.log.context[-1].number - hit.line.number <= 2, False)
    - ask: Where no progress bar shows it, is the filter on for a large dataset?
      when: >-
        not rows or (many and otherwise(cfg.data.filter_overlong_prompts, True)
        and not any(['filter dataset len' in line.text for line in job.log.context if line.number > hit.line.number]))
fixes:
  - title: Filter in 16 processes
    safety: safe
    when: workers < 16
    tradeoff: Each takes a CPU and some host RAM.
    set: {cfg.data.filter_overlong_prompts_workers: 16}
  - title: Skip the filter
    safety: changes-training
    tradeoff: Remove the overlong prompts from the data once beforehand, or they are cut or stop the job.
    set: {cfg.data.filter_overlong_prompts: false}
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/dataset/rl_dataset.py", "https://github.com/verl-project/verl/blob/v0.3.0.post1/verl/utils/dataset/rl_dataset.py", "https://github.com/hiyouga/EasyR1/blob/main/verl/utils/dataset.py"]
examples:
  - fires: warning
    framework: verl
    set: {data.filter_overlong_prompts: true}
    changes: {data.filter_overlong_prompts_workers: 16}
    log: "Filtering prompts longer than 1024 tokens:   2%|   | 3000/180000 [09:12<9:02:11,  5.44 examples/s]\n"
  - {fires: warning, framework: easyr1, log: "Filtering overlong prompts (num_proc=16):   4%|   | 3000/75000 [02:00<48:00, 25.0 examples/s]\n"}
  - {fires: false, framework: verl, log: "Filtering prompts longer than 1024 tokens:  40%|   | 3000/7473 [00:02<00:03, 1400 examples/s]\n"}
  - {fires: warning, framework: verl, version: 0.3.0.post1, set: &on {data.filter_overlong_prompts: true}, log: &rows "dataset len: 2500000\n", changes: {data.filter_overlong_prompts: false}}
  - {fires: false, framework: verl, log: *rows}
  - {fires: false, framework: verl, set: *on, log: "dataset len: 2500000\nfilter dataset len: 2400000\n"}
  - {fires: false, framework: verl, set: *on, log: "dataset len: 17000\n"}
