id: groups-all-filtered
summary: DAPO's filter keeps too few groups to fill a batch
frameworks: {verl: ""}
title: "{'Too few groups passed the filter to fill a batch' if 'too many' in hit.text else 'A round of generation left no group after filtering'}"
explanation: >-
  algorithm.filter_groups drops each prompt whose samples all have the same score, and generates again. When nearly all
  are dropped, the reward function is usually scoring everything alike, or the data are too hard or too easy.
keys: "['algorithm.filter_groups.enable', 'algorithm.filter_groups.metric', 'algorithm.filter_groups.max_num_gen_batches']"
follows: [greedy-groups, group-of-one]
log:
  severity: "'error' if 'too many' in hit.text else 'warning'"
  signatures:
    - {text: Generated too many. Please check}
    - {text: "num_prompt_in_bsz=0 <"}
  steps:
    - ask: Did no step follow?
      when: hit.standing != 'survived'
fixes:
  - title: Generate until the batch is full
    safety: safe
    hold: true
    when: "'too many' in hit.text and not crash.printed(job, 'num_prompt_in_bsz=0 <')"
    tradeoff: If no group ever passes, the job generates forever.
    set: {cfg.algorithm.filter_groups.max_num_gen_batches: 0}
  - title: Check that rewards differ within a group
    safety: manual
    steps: ["Run the reward function on a few real responses, and check that they are not all cut off before the answer."]
  - title: Train on every group
    safety: changes-training
    tradeoff: Groups with equal rewards stay in the batch and teach nothing.
    set: {algorithm.filters_groups: false}
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/recipe/dapo/dapo_ray_trainer.py"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/recipe/dapo/dapo_ray_trainer.py", line 288, in fit
      ValueError: num_gen_batches=10 >= max_num_gen_batches=10. Generated too many. Please check if your data are too difficult.
  - fires: warning
    framework: verl
    log: |
      num_prompt_in_bsz=0 < prompt_bsz=512
  - fires: false
    framework: verl
    log: |
      num_prompt_in_bsz=310 < prompt_bsz=512
