id: group-filter-metric
summary: Group filtering is on without a metric to filter by
frameworks: {verl: ">=0.3"}
let:
  run: verl.setup(job)
title: algorithm.filter_groups has no metric
explanation: Groups are dropped when this metric is equal for all their samples, and the trainer stops without one.
config:
  severity: error
  steps:
    - ask: Is filtering on with no metric?
      when: cfg.algorithm.filter_groups.enable and algorithm.filters_groups and not cfg.algorithm.filter_groups.metric
log:
  severity: error
  signatures:
    - {text: filter_groups.metric must be set}
fixes:
  - title: Filter by the sequence's reward
    safety: changes-training
    set: {cfg.algorithm.filter_groups.metric: "'reward' if run.trainer == 'v1' else 'seq_reward'"}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/v1/trainer_base.py"
examples:
  - {fires: error, framework: verl, set: {algorithm.filter_groups.enable: true, algorithm.filter_groups.metric: null}}
  - {fires: false, framework: verl, set: {algorithm.filter_groups.enable: true, algorithm.filter_groups.metric: acc}}
