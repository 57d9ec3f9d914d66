id: reward-not-improving
summary: After many steps the reward is where it began
let:
  sign: metrics.reward_stalled(job)
title: "The reward has not moved in {sign.steps} steps: {sign.before:.3g} at first, {sign.now:.3g} now"
explanation: >-
  The updates may be too small, or may not reach the rollout engine. With group filtering or a curriculum a level
  reward is expected, and only validation shows progress.
follows: [bf16-weights, liger-with-fused-kernels, group-of-one, greedy-groups, lora-not-served, reward-head-untrained, normalisation-group-size,
  policy-not-updated, warmup-without-critic, learning-rate-too-low, long-warm-up, engine-weights-stale, kl-too-strong, reward-discounted, clip-range,
  truncated-responses, adapter-not-synced, samples-too-stale]
log:
  severity: note
  steps:
    - ask: Is the reward level over 40 steps or more?
      when: sign and not otherwise(algorithm.filters_groups, False)
      cites: sign.citations
fixes:
  - title: Raise the learning rate to suit LoRA
    safety: changes-training
    when: otherwise(actor.lora_rank > 0 and algorithm.learning_rate < 5e-6, False)
    set: {algorithm.learning_rate: algorithm.learning_rate * 10}
  - title: Check that the policy changes
    safety: manual
    steps:
      - If the KL to the reference stays near 0, look at the learning rate and its warm-up.
      - If validation gives exactly the same score each time, the weight sync is not reaching the engine.
sources: ["https://github.com/verl-project/verl/blob/main/docs/advance/ppo_lora.rst", "https://github.com/verl-project/verl/issues/3516"]
examples:
  - fires: note
    framework: verl
    log: |
      step:1 - critic/score/mean:0.31
      step:2 - critic/score/mean:0.29
      step:3 - critic/score/mean:0.33
      step:4 - critic/score/mean:0.28
      step:5 - critic/score/mean:0.30
      step:6 - critic/score/mean:0.31
      step:7 - critic/score/mean:0.29
      step:8 - critic/score/mean:0.33
      step:9 - critic/score/mean:0.28
      step:10 - critic/score/mean:0.30
      step:11 - critic/score/mean:0.31
      step:12 - critic/score/mean:0.29
      step:13 - critic/score/mean:0.33
      step:14 - critic/score/mean:0.28
      step:15 - critic/score/mean:0.30
      step:16 - critic/score/mean:0.31
      step:17 - critic/score/mean:0.29
      step:18 - critic/score/mean:0.33
      step:19 - critic/score/mean:0.28
      step:20 - critic/score/mean:0.30
      step:21 - critic/score/mean:0.31
      step:22 - critic/score/mean:0.29
      step:23 - critic/score/mean:0.33
      step:24 - critic/score/mean:0.28
      step:25 - critic/score/mean:0.30
      step:26 - critic/score/mean:0.31
      step:27 - critic/score/mean:0.29
      step:28 - critic/score/mean:0.33
      step:29 - critic/score/mean:0.28
      step:30 - critic/score/mean:0.30
      step:31 - critic/score/mean:0.31
      step:32 - critic/score/mean:0.29
      step:33 - critic/score/mean:0.33
      step:34 - critic/score/mean:0.28
      step:35 - critic/score/mean:0.30
      step:36 - critic/score/mean:0.31
      step:37 - critic/score/mean:0.29
      step:38 - critic/score/mean:0.33
      step:39 - critic/score/mean:0.28
      step:40 - critic/score/mean:0.30
  - fires: false # too early to say
    framework: verl
    log: |
      step:1 - critic/score/mean:0.31
      step:2 - critic/score/mean:0.29
      step:3 - critic/score/mean:0.30
