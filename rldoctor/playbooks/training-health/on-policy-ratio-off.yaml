id: on-policy-ratio-off
summary: Tokens are clipped although each batch makes only one update
frameworks: {verl: ">=0.4", easyr1: ""}
let:
  sign: metrics.first_ratio_off(job)
title: "{sign.now:.2%} of tokens are clipped, although each batch makes only one update"
explanation: >-
  The old and new log-probs come from the same weights, so they should be equal. Kernels round differently with another
  micro-batch size or packing, most of all with experts or linear attention. A small share does no harm.
follows: [packed-attention-leak, fused-kernel-log-probs]
priority: -2
log:
  severity: note
  steps:
    - ask: Is there one update for each batch, on log-probs that the trainer computed?
      when: >-
        batch.samples == actor.mini_batch and knobs.value(job, 'passes_per_batch', 1) == 1
        and not otherwise(cfg.algorithm.rollout_correction.bypass_mode, False)
    - ask: Are tokens clipped?
      when: sign
      cites: sign.citations
fixes:
  - title: Compute the old log-probs in the update's micro-batches
    safety: safe
    when: actor.update.micro_batch
    set: {actor.forward.micro_batch: actor.update.micro_batch}
  - {title: Check that dropout is off, safety: manual}
sources: ["https://github.com/verl-project/verl/issues/6280", "https://github.com/verl-project/verl/issues/6829"]
examples:
  - fires: note
    framework: verl
    set: {actor_rollout_ref.actor.ppo_mini_batch_size: 256}
    log: "step:1 - actor/pg_clipfrac:0.0006\n"
    changes: {actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: 4}
  - {fires: false, framework: verl, log: "step:1 - actor/pg_clipfrac:0.0006\n"}
