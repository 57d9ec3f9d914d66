id: few-steps
summary: The run has only a few steps, since a step takes a whole rollout batch and not a mini-batch
frameworks: {verl: '', easyr1: ''}
let:
  updates: batch.samples // actor.mini_batch
title: The run has only {hit.steps} steps, since each takes {key(batch.prompts)}={batch.prompts} prompts
explanation: >-
  {key(actor.mini_batch)} does not set the number of steps. It splits each step into {updates} updates, all on responses
  that were sampled before the first. Validation, checkpoints and the learning rate schedule count whole steps.
keys: "[key(batch.prompts)]"
priority: -6
log:
  severity: note
  signatures:
    - {text: 'Total training steps: ', pattern: 'steps: (?P<steps>[1-9]\d*)'}
  steps:
    - ask: Are there few steps, and not because so few were asked for?
      when: hit.steps <= 20 and knobs.value(job, 'total_steps', -1) <= 0
    - ask: Does each hold many updates?
      when: updates >= 8
fixes:
  - title: Take {batch.prompts // updates} prompts a step, for one update each
    safety: changes-training
    hold: true
    tradeoff: Every update gets fresh responses. Smaller rollouts use the GPUs less well.
    set: {batch.prompts: actor.mini_batch // batch.samples_per_prompt}
sources:
  - https://github.com/hiyouga/EasyR1/blob/v0.3.0/verl/trainer/ray_trainer.py
examples:
  - fires: note
    framework: easyr1
    set: {data.rollout_batch_size: 512, worker.actor.global_batch_size: 32}
    log: "Total training steps: 11\n"
    changes: {data.rollout_batch_size: 32}
  - {fires: false, framework: easyr1, set: {data.rollout_batch_size: 512, worker.actor.global_batch_size: 32}, log: "Total training steps: 300\n"}
  - {fires: false, framework: easyr1, set: {data.rollout_batch_size: 512, worker.actor.global_batch_size: 128}, log: "Total training steps: 11\n"}
