id: filtering-uses-up-data
summary: The DAPO recipe draws several batches for each step, so its data ends before its steps do
frameworks: {verl: ">=0.4"}
let:
  is_tight: cfg.data.gen_batch_size <= cfg.data.train_batch_size
title: Group filtering draws several batches for a step, so training ends long before its progress bar does
explanation: >-
  {'data.gen_batch_size is no larger than data.train_batch_size, so one dropped group costs' if is_tight else
  'A batch that filtering leaves short costs'} another round of prompts. The step count assumes one round, and the job
  exits without an error when trainer.total_epochs runs out{', and saves no last checkpoint' if job.runs('verl', '<0.5') else ''}.
keys: "['data.gen_batch_size', 'trainer.total_epochs', 'algorithm.filter_groups.enable']"
priority: -4
config:
  severity: note
  steps:
    - ask: Does the DAPO recipe filter groups?
      when: cfg.algorithm.filter_groups.enable and verl.setup(job).recipe == 'dapo'
    - ask: Does one round, or a single epoch, leave no prompts to spare?
      when: is_tight or cfg.trainer.total_epochs == 1
fixes:
  - title: Generate twice the train batch in each round
    safety: changes-training
    when: is_tight
    set: {cfg.data.gen_batch_size: 2 * cfg.data.train_batch_size}
  - title: Allow more epochs
    safety: manual
    steps: ["Multiply trainer.total_epochs by the usual train/num_gen_batches, and set trainer.total_training_steps to the steps that you want."]
sources:
  - https://github.com/verl-project/verl/issues/5299
  - https://github.com/verl-project/verl/blob/v0.5.0/recipe/dapo/dapo_ray_trainer.py
examples:
  - {fires: note, framework: verl, version: "0.5.0", script: "python3 -m recipe.dapo.main_dapo algorithm.filter_groups.enable=True\n"}
  - {fires: false, framework: verl, version: "0.5.0", script: "python3 -m recipe.dapo.main_dapo algorithm.filter_groups.enable=True data.gen_batch_size=3072\n"}
