id: rollout-trainer-mismatch
summary: The rollout engine and the trainer give the same tokens different probabilities
let:
  sign: metrics.rollout_gap(job)
  corrected: >-
    otherwise(cfg.algorithm.rollout_correction.rollout_is, otherwise(cfg[knobs.key_of(job, 'importance_correction')], False))
title: "Rollout and trainer disagree: {sign.metric} is {sign.now:.3g}"
explanation: >-
  The trainer learns from samples that its own policy would not have drawn, which inflates gradients and can collapse a run.
  {'Rounding cannot explain a mismatch this large: they run different weights, tokens or temperatures.' if sign.kind == 'gross'
  else 'Such a precision mismatch comes from attention kernels, quantisation or MoE routing, and grows with length.'}
follows: [trainer-temperature, packed-attention-leak, lora-not-served, lossy-speculation, engine-weights-stale, fused-kernel-log-probs, quantised-rollout-uncorrected, lora-on-dummy-weights,
  adapter-not-synced, samples-too-stale]
priority: 6
log:
  severity: "'note' if corrected and sign.kind == 'numeric' else 'warning'"
  steps:
    - ask: Is the gap above what rounding and stale samples explain?
      when: sign
      cites: sign.citations
fixes:
  - title: "Sample in {actor.dtype}, as the trainer computes"
    safety: changes-training
    when: rollout.dtype != actor.dtype != 'fp32'
    set: {rollout.dtype: actor.dtype}
  - title: Turn off vLLM's cascade attention
    safety: safe
    hold: true
    when: >-
      job.runs('verl', '>=0.4') and sign.kind == 'numeric' and rollout.backend == 'vllm' and cluster.device == 'gpu'
      and otherwise(hardware.gpu_name[0] != 'H', True) and otherwise(satisfies(job.package('vllm'), '<0.12'), True)
    tradeoff: verl's FAQ advises it for long sequences on cards other than Hopper, where that kernel had a bug.
    set: {cfg.actor_rollout_ref.rollout.engine_kwargs.vllm.disable_cascade_attn: true}
  - title: Correct for it with truncated importance sampling
    safety: changes-training
    when: job.runs('verl') and has('algorithm.rollout_correction.rollout_is') and sign.kind == 'numeric'
    set: {cfg.algorithm.rollout_correction.rollout_is: "'token'"}
  - title: Correct for it with truncated importance sampling
    safety: changes-training
    when: job.runs('openrlhf') and sign.kind == 'numeric'
    changes: knobs.turn(job, 'importance_correction', True)
  - title: Replay the engine's choice of experts in the trainer
    safety: manual
    when: job.runs('verl', '>=0.7') and actor.model.experts and actor.backend == 'megatron'
    steps: ["Set the actor's router_replay.mode to R3, and rollout.enable_rollout_routing_replay to True."]
  - title: Find where the two differ
    safety: manual
    steps:
      - If the gap is there in step 1, compare temperature, top_p, top_k, dtype and quantisation, and train on the engine's token ids, not on re-tokenised text.
      - If it opens after step 1, check that the weight sync reaches the engine, with every LoRA and expert weight.
sources: ["https://github.com/verl-project/verl/blob/main/docs/faq/faq.rst", "https://github.com/verl-project/verl/pull/3595", "https://github.com/verl-project/verl/pull/2953"]
examples:
  - fires: warning
    framework: verl
    changes: {actor_rollout_ref.rollout.engine_kwargs.vllm.disable_cascade_attn: true}
    log: |
      step:1 - training/rollout_probs_diff_mean:0.02
      step:2 - training/rollout_probs_diff_mean:0.03
  - fires: warning
    framework: openrlhf
    log: |
      Global step 7: {'reward': 0.2, 'vllm_kl': 0.12}
  - fires: false # stale samples explain it
    framework: verl
    log: |
      step:1 - rollout_corr/kl:0.1 - fully_async/total_wait_time:31.5
      step:2 - rollout_corr/kl:0.14 - fully_async/total_wait_time:31.5
