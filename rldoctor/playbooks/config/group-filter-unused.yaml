id: group-filter-unused
summary: Group filtering is on in a trainer that has none
frameworks: {verl: ">=0.3"}
let:
  run: verl.setup(job)
title: algorithm.filter_groups.enable has no effect with this trainer
explanation: Only the DAPO recipe and, from 0.9, the V1 trainer drop groups whose rewards are all equal. This job trains on them.
config:
  severity: warning
  steps:
    - ask: Is filtering on in a trainer that never reads the switch?
      when: cfg.algorithm.filter_groups.enable and run.trainer != 'recipe' and (run.trainer != 'v1' or job.runs('verl', '<0.9')) and job.case.launch
    - ask: Is it no fork of verl-agent, whose rollout loop reads it?
      when: not has('env.rollout.n')
fixes:
  - title: Use the V1 trainer
    safety: changes-training
    when: run.trainer == 'v0' and run.knows('trainer.use_v1')
    set: {cfg.trainer.use_v1: true}
  - title: Start the DAPO recipe
    safety: manual
    steps: ["Run python3 -m recipe.dapo.main_dapo with the same overrides, and without + on the filter_groups keys."]
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/v1/trainer_base.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py"
examples:
  - {fires: warning, framework: verl, set: {algorithm.filter_groups.enable: true, trainer.use_v1: false}}
  - {fires: false, framework: verl, set: {algorithm.filter_groups.enable: true}}
  - {fires: warning, framework: verl, base: verl-async, version: 0.8.0, set: {algorithm.filter_groups.enable: true}}
  - {fires: false, framework: verl, version: 0.4.0, set: {algorithm.filter_groups.enable: true, env.rollout.n: 8}}
