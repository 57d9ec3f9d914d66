id: resume-changes-data
summary: A resumed job does not go on with the prompts that it would have had
frameworks: {verl: ">=0.4"}
let:
  subset: "[name for name in ['data.train_max_samples', 'data.val_max_samples'] if otherwise(cfg[name], -1) > 0 and cfg.data.seed is None]"
title: >-
  {f'{subset[0]} draws another random subset at every start' if subset else 'After a resume, the prompts come in the order of the first epoch again'}
explanation: >-
  {'Without data.seed the rows are chosen anew, so a resumed or repeated run trains and validates on other data.' if subset else
  'Before verl 0.7 neither the epoch nor the state of the shuffling sampler is restored. Past the first epoch, a resumed run sees some prompts twice and others not at all, and its curves leave those of an unbroken run.'}
keys: "subset + ['data.seed'] if subset else ['data.shuffle']"
priority: -2
config:
  severity: note
  steps:
    - ask: Is an unseeded subset drawn, or does a release that forgets its epoch resume?
      when: >-
        (subset or job.runs('verl', '<0.7') and cfg.trainer.resume_mode == 'resume_path' and cfg.trainer.total_epochs > 1)
        and cfg.data.shuffle
fixes:
  - {title: Seed the data, safety: changes-training, when: subset, set: {cfg.data.seed: 42}}
  - {title: "Upgrade to verl 0.7, or shuffle the file once and set data.shuffle=False", safety: manual, when: not subset}
sources: ["https://github.com/verl-project/verl/issues/3457", "https://github.com/verl-project/verl/issues/7816"]
examples:
  - {fires: note, framework: verl, version: "0.6.1", set: {data.train_max_samples: 5000}, changes: {data.seed: 42}}
  - {fires: false, framework: verl, set: {data.train_max_samples: 5000, data.seed: 1}}
  - {fires: note, framework: verl, version: "0.5.0", set: &resumed {trainer.resume_mode: resume_path, trainer.resume_from_path: runs/global_step_100}}
  - {fires: false, framework: verl, version: "0.7.0", set: *resumed}
