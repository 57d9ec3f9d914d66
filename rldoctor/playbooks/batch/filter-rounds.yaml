id: filter-rounds
summary: The rounds of generation that filtering may use cannot fill a training batch
frameworks: {easyr1: ">=0.3.1", mindspeed_rl: ">=2.2"}
let:
  limit: "'trainer.max_try_make_batch' if job.runs('easyr1') else 'rl_config.filter_groups_max_batches'"
  per_round: >-
    (cfg.data.mini_rollout_batch_size or batch.prompts) if job.runs('easyr1') else dispatch.generated_prompts(job)
  most: cfg[limit] * per_round
  filling: easyr1.filling(job)
  stopped: bool(crash.printed(job, 'Generated too many. Please check your data'))
title: >-
  {cfg[limit]} round(s) of {per_round} prompts {'cannot fill' if most < batch.prompts else 'leave few to filter out of'}
  a batch of {batch.prompts}
explanation: >-
  Generation repeats until enough prompts have passed the filter, and the job stops when {limit} rounds were not
  enough. The share that passes falls when the model finds the prompts all too hard or all too easy.
config:
  severity: "'error' if most < batch.prompts else 'warning'"
  steps:
    - ask: Is the batch filled in a limited number of rounds?
      when: (algorithm.filters_groups or (job.runs('easyr1') and per_round < batch.prompts)) and cfg[limit] > 0
    - ask: Are those too few?
      when: most < batch.prompts or (most < 1.5 * batch.prompts and algorithm.filters_groups)
log:
  severity: "'error' if stopped else 'warning'"
  title: >-
    {f'Online filtering kept {filling.kept} prompts in {filling.rounds} rounds of generation, so a batch of {filling.wanted}
    takes about {filling.rounds_needed}' if filling else 'Too few prompts passed the filter to fill a batch'}
  signatures:
    - {text: Generated too many. Please check your data}
    - {text: " < rollout_batch_size="}
    - {text: num_try_make_batch=}
  steps:
    - ask: Did the job give up, or will a batch take more than ten rounds with most prompts dropped?
      when: >-
        stopped or (filling and filling.rounds >= 3 and filling.rounds_needed > 10
        and filling.kept < 0.6 * filling.rounds * otherwise(per_round, filling.wanted))
fixes:
  - title: Generate for {batch.prompts} prompts in each round
    safety: safe
    when: job.runs('easyr1') and algorithm.filters_groups and per_round < batch.prompts
    tradeoff: Prompts that pass once the batch is full are dropped.
    set: {cfg.data.mini_rollout_batch_size: batch.prompts}
  - title: Generate until the batch is full
    safety: safe
    tradeoff: If no prompt ever passes, the job generates forever.
    when: not fired('log') or stopped or filling.rounds_needed > otherwise(cfg[limit], 0) >= 0
    set: {"cfg[limit]": -1}
  - title: Train on every prompt
    safety: changes-training
    when: fired('log')
    tradeoff: Groups with equal rewards stay in the batch and teach nothing.
    set: {algorithm.filters_groups: false}
  - title: Check that rewards differ within a group
    safety: manual
    when: fired('log')
    steps: ["Run the reward function on a few real responses, and look at how many prompts each round kept."]
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/trainer/ray_trainer.py
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/trainer/dapo_trainer_hybrid.py
examples:
  - {fires: error, framework: easyr1, set: {data.mini_rollout_batch_size: 16}, changes: {trainer.max_try_make_batch: -1}}
  - {fires: warning, framework: mindspeed_rl, base: dapo, remove: [rl_config.filter_groups_max_batches]}
  - {fires: false, framework: easyr1, set: {data.mini_rollout_batch_size: 128, algorithm.online_filtering: true}}
  - {fires: false, framework: mindspeed_rl, base: dapo}
  - fires: warning
    framework: easyr1
    set: &small_rounds {data.mini_rollout_batch_size: 64, algorithm.online_filtering: true}
    log: "current_batch_size=40 < rollout_batch_size=512\nnum_try_make_batch=4. Continue generating...\n"
    changes: {data.mini_rollout_batch_size: 512}
  - fires: false
    framework: easyr1
    set: *small_rounds
    log: "current_batch_size=190 < rollout_batch_size=512\nnum_try_make_batch=4. Continue generating...\n"
  - fires: error
    framework: easyr1
    set: {algorithm.online_filtering: true}
    log: "RuntimeError: num_try_make_batch=20 >= max_try_make_batch=20. Generated too many. Please check your data.\n"
    changes: {trainer.max_try_make_batch: -1}
