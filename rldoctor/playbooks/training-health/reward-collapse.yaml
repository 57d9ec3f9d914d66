id: reward-collapse
summary: The reward has lost most of what it had reached
let:
  sign: metrics.reward_collapse(job)
title: "The reward collapsed from {sign.before:.3g} to {sign.now:.3g}, from step {sign.since} on"
explanation: >-
  Either the policy has diverged, which entropy, KL or the gradient norm usually shows first, or the scoring has changed:
  a reward service that fails, or unshuffled data that have reached a harder part.
follows: [learning-rate-too-high, bf16-weights, kl-loss-estimator, stale-samples-uncorrected, reward-process-died, trainer-temperature,
  many-updates-per-batch, clip-range, tool-output-in-loss, fused-kernel-log-probs, fused-kernels-shift-labels, packed-attention-leak,
  quantised-rollout-uncorrected, engine-weights-stale, adapter-not-synced, samples-too-stale]
priority: 1
log:
  severity: warning
  steps:
    - ask: Has it lost half of its height, far beyond its noise?
      when: sign
      cites: sign.citations
fixes:
  - title: Train at 1e-6
    safety: changes-training
    when: algorithm.learning_rate >= (3e-5 if job.runs('areal') else 5e-6) and not actor.lora_rank
    tradeoff: Resume from a checkpoint before step {sign.since}.
    set: {algorithm.learning_rate: 1.0e-6}
  - title: "Read the responses around step {sign.since}"
    safety: manual
    steps: ["If they are sound, check the reward function and the order of the data. If not, resume from an earlier checkpoint with smaller updates."]
  - title: Train on fresh samples only
    safety: changes-training
    when: job.runs('areal') and knobs.value(job, 'staleness', 0) > 0
    tradeoff: Generation and training no longer overlap.
    changes: knobs.turn(job, 'staleness', 0)
  - title: Train on fresh samples only
    safety: changes-training
    when: knobs.value(job, 'asynchronous')
    tradeoff: Generation and training no longer overlap.
    remove: ["{knobs.key_of(job, 'asynchronous')}"]
  - title: Narrow the clip range to 0.2
    safety: changes-training
    when: knobs.value(job, 'lower_clip', 0) > 0.3
    changes: "[knobs.turn(job, 'lower_clip', 0.2), otherwise(knobs.turn(job, 'upper_clip', 0.2), [])]"
  - title: Shuffle the prompts
    safety: changes-training
    when: not knobs.value(job, 'shuffle', True)
    changes: knobs.turn(job, 'shuffle', True)
  - title: Halve the learning rate
    safety: changes-training
    set: {algorithm.learning_rate: algorithm.learning_rate / 2}
sources: ["https://github.com/callsys/GMPO/issues/1", "https://github.com/verl-project/verl/issues/2626", "https://github.com/hiyouga/EasyR1/issues/307"]
examples:
  - fires: warning
    framework: verl
    log: |
      step:1 - critic/score/mean:0.5
      step:2 - critic/score/mean:0.55
      step:3 - critic/score/mean:0.6
      step:4 - critic/score/mean:0.62
      step:5 - critic/score/mean:0.1
      step:6 - critic/score/mean:0.05
  - fires: false
    framework: verl
    log: |
      step:1 - critic/score/mean:0.5
      step:2 - critic/score/mean:0.55
      step:3 - critic/score/mean:0.6
      step:4 - critic/score/mean:0.62
      step:5 - critic/score/mean:0.1
      step:6 - critic/score/mean:0.6
