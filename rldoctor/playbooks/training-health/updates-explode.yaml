id: updates-explode
summary: The gradient norm or a KL term has grown tenfold and stays there
let:
  sign: metrics.explosion(job)
title: "{sign.metric} exploded from {sign.before:.2g} to {sign.now:.3g}, from step {sign.since} on"
explanation: >-
  The policy is moving too far at a time, and a collapse of the reward usually follows. The common causes are a high
  learning rate, many updates on one batch, a weak KL term, and a mismatch between rollout and trainer.
follows: [learning-rate-too-high, rollout-trainer-mismatch, kl-loss-estimator, kl-without-ref, stale-samples-uncorrected, trainer-temperature, context-parallel-loss-scale,
  many-updates-per-batch, clip-range, tool-output-in-loss, fused-kernel-log-probs, fused-kernels-shift-labels, packed-attention-leak,
  quantised-rollout-uncorrected, engine-weights-stale, adapter-not-synced, samples-too-stale]
priority: 5
log:
  severity: warning
  steps:
    - ask: Is it ten times its usual size in most of the last steps?
      when: sign
      cites: sign.citations
fixes:
  - title: Lower the learning rate
    safety: changes-training
    tradeoff: Resume from a checkpoint before step {sign.since}. A resumed optimizer may restore the old rate; check the logged one.
    set: {algorithm.learning_rate: "algorithm.learning_rate / 2 if otherwise(actor.lora_rank, 0) else min(algorithm.learning_rate / 2, 1e-6)"}
  - title: Hold the policy closer to the reference
    safety: changes-training
    when: sign.kind == 'kl' and otherwise(0 < algorithm.kl_coefficient < 0.01, False)
    set: {algorithm.kl_coefficient: 0.01}
  - title: Rule out a mismatch between rollout and trainer
    safety: manual
    steps: ["Log the engine's log-probs (in verl, rollout.calculate_log_probs=True), and review the new log."]
sources: ["https://github.com/verl-project/verl/blob/main/docs/faq/faq.rst", "https://github.com/OpenRLHF/OpenRLHF/issues/931"]
examples:
  - fires: warning
    framework: verl
    log: |
      step:1 - actor/grad_norm:0.3
      step:2 - actor/grad_norm:0.2
      step:3 - actor/grad_norm:0.3
      step:4 - actor/grad_norm:0.9
      step:5 - actor/grad_norm:7.5
      step:6 - actor/grad_norm:48
  - fires: false # one spike
    framework: verl
    log: |
      step:1 - actor/grad_norm:0.3
      step:2 - actor/grad_norm:0.2
      step:3 - actor/grad_norm:0.3
      step:4 - actor/grad_norm:0.3
      step:5 - actor/grad_norm:0.2
      step:6 - actor/grad_norm:48
