id: stage-mismatch
summary: MindSpeed-RL's stage does not name the algorithm that the job runs
frameworks: {mindspeed_rl: ""}
let:
  stage: mindspeed.config(job).get('stage')
  stages: "['ray_grpo', 'ray_dapo', 'ray_ppo']"
  wanted: "'ray_' + (mindspeed.algorithm(job) if 'ray_' + mindspeed.algorithm(job) in stages else 'dapo' if algorithm.filters_groups else 'grpo')"
title: "stage is {stage}, and this job needs {wanted}"
explanation: >-
  The stage picks each role's loss function. One that has none registered fails in the first forward pass, and another
  algorithm's stage trains with that algorithm's loss.
config:
  severity: "'warning' if stage in ['ray_grpo', 'ray_ppo'] and wanted != 'ray_ppo' else 'error'"
  stops_at: start-up
  steps:
    - ask: Is the stage another than the entry script's?
      when: stage != wanted
fixes:
  - {title: "Set stage to {wanted}", safety: changes-training, changes: "mindspeed.config(job).set('stage', wanted)"}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/models/loss/loss_register.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {megatron_training.stage: grpo}, changes: {megatron_training.stage: ray_grpo}}
  - {fires: false, framework: mindspeed_rl, base: dapo}
