id: many-updates-per-batch
summary: One batch of samples drives so many updates that the later ones are far off-policy
frameworks: {verl: "", easyr1: "", openrlhf: "", areal: ""}
let:
  updates: batch.samples // actor.mini_batch * knobs.value(job, 'passes_per_batch', 1)
  sign: metrics.clipped(job)
title: "Each batch of samples drives {updates} updates, so the later ones are far off-policy"
explanation: >-
  The policy moves away from the one that sampled. Ratios leave the clip range, and small mini-batches make each step
  noisy. Most recipes make 1 to 16 updates.
priority: 1
config:
  severity: note
  steps:
    - ask: Are there more than 64 updates for each batch?
      when: actor.present and updates > 64
log:
  severity: warning
  steps:
    - ask: Are there several updates for each batch, under a usual clip range?
      when: updates > 4 and knobs.value(job, 'lower_clip', 0.2) >= 0.1
    - ask: Is a tenth of the tokens clipped?
      when: sign
      cites: sign.citations
fixes:
  - title: Make four updates from each batch
    safety: changes-training
    when: batch.samples // actor.mini_batch > 4
    set: {actor.mini_batch: batch.samples // 4}
  - title: Pass over each batch once
    safety: changes-training
    changes: knobs.turn(job, 'passes_per_batch', 1)
sources: ["https://github.com/verl-project/verl/issues/791", "https://github.com/PRIME-RL/Entropy-Mechanism-of-RL/issues/20"]
examples:
  - {fires: note, framework: verl, set: {data.train_batch_size: 1024, actor_rollout_ref.actor.ppo_mini_batch_size: 8}, changes: {actor_rollout_ref.actor.ppo_mini_batch_size: 256}}
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.actor.ppo_epochs: 4}
    log: |
      step:1 - actor/pg_clipfrac:0.15
      step:2 - actor/pg_clipfrac:0.18
      step:3 - actor/pg_clipfrac:0.2
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.ppo_mini_batch_size: 16}}
  - {fires: note, framework: areal, set: {actor.ppo_n_minibatches: 128}, changes: {actor.ppo_n_minibatches: 4}}
