id: dominant-phase
summary: One phase takes most of the time of a step
let:
  slow: metrics.dominant_phase(job)
  passes: slow.phase in ('update', 'critic_update', 'log_prob', 'ref', 'values')
  role: "critic if slow.phase in ('critic_update', 'values') else ref if slow.phase == 'ref' else actor"
title: "{slow.share:.0%} of the time goes to {slow.label}: {slow.seconds:.0f} s a step"
explanation: >-
  {'Generation lasts as long as its longest response or slowest tool call, while the other GPUs wait.' if slow.phase == 'generation'
  else 'These passes are slow when they compute on padding, run tiny micro-batches, or wait for weights from the host or other nodes.' if passes
  else 'The GPUs wait while the reward function runs, often on one response at a time. Some releases count it under advantages.'
  if slow.phase in ('scoring', 'advantages')
  else 'No training happens meanwhile.'}
follows: [small-token-budget, ref-without-weight, cross-node-split, transfer-queue-single-node, straggler]
priority: -4
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Does one phase take far more than its usual share?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: Give the engine room for a larger KV cache
    safety: safe
    when: slow.phase == 'generation' and rollout.memory_fraction <= 0.4
    hold: true
    tradeoff: Check the room with rldoctor fit first.
    set: {rollout.memory_fraction: 0.6}
  - title: Merge the LoRA adapter into the weights that the engine decodes with
    safety: safe
    when: slow.phase == 'generation' and job.runs('verl', '>=0.9') and actor.lora_rank
    hold: true
    tradeoff: Each sync sends the whole model, and merging rounds the adapter's effect.
    set: {cfg.actor_rollout_ref.model.lora.merge: true}
  - title: Generate asynchronously, up to two steps ahead
    safety: changes-training
    when: slow.phase == 'generation' and job.runs('areal') and knobs.value(job, 'staleness') == 0
    set: {cfg.rollout.max_head_offpolicyness: 2, cfg.actor.use_decoupled_loss: true, cfg.actor.recompute_logprob: true}
  - title: Shorten the wait for generation
    safety: manual
    when: slow.phase == 'generation'
    steps:
      - Use the smallest rollout tensor parallel size that fits, and give the engine more memory if it pre-empts requests.
      - If the longest response is far above the mean, penalise overlong responses or generate asynchronously.
  - title: Remove the padding
    safety: safe
    when: passes and not role.packed
    hold: true
    tradeoff: Check that your release supports packing for this model.
    set: {role.packed: true}
  - title: "Keep the {role}'s weights on the GPUs"
    safety: safe
    when: passes and role.cpu_offload
    hold: true
    tradeoff: They take GPU memory; check the room with rldoctor fit first.
    set: {role.cpu_offload: false}
  - title: "Take {4 * role.forward.micro_batch} sequences at a time in the {role.forward}"
    safety: safe
    when: slow.phase in ('log_prob', 'ref', 'values') and (role.forward.micro_batch or 1e9) * lengths.total <= 8192
    hold: true
    tradeoff: Weights are gathered, or copied from the host, once for each micro-batch. Larger ones take more memory.
    changes: role.forward.change('micro_batch', 4 * role.forward.micro_batch)
  - title: Give the GPUs more work at a time
    safety: manual
    when: passes
    steps:
      - Raise the micro-batch or the token budget as far as rldoctor fit allows.
      - On several nodes, check with NCCL_DEBUG=INFO that NCCL uses InfiniBand or RoCE, not sockets.
      - For a mixture of experts, use a backend with fused expert kernels, such as Megatron.
  - title: Score in 64 processes, not one response at a time
    safety: safe
    when: slow.phase in ('scoring', 'advantages') and job.runs('verl', '<0.7') and cfg.reward_model.reward_manager == 'naive'
    hold: true
    tradeoff: The prime manager needs a reward function that can be pickled and returns a number.
    set: {cfg.reward_model.reward_manager: "'prime'"}
  - title: Score while the log-probs are computed
    safety: safe
    when: slow.phase == 'scoring' and job.runs('verl', '<0.7.1')
    hold: true
    set: {cfg.reward_model.launch_reward_fn_async: true}
  - title: Use more reward workers
    safety: safe
    when: slow.phase == 'scoring' and job.runs('verl', '>=0.7.1')
    hold: true
    tradeoff: Each takes a CPU, and a reward server gets more calls at once.
    set: {cfg.reward.num_workers: "max(8, 2 * cfg.reward.num_workers)"}
  - title: Score responses in parallel
    safety: manual
    when: slow.phase in ('scoring', 'advantages')
    steps: ["Use more reward workers, or a batched or asynchronous reward function, and put a time limit on each call."]
  - title: Validate less often
    safety: safe
    hold: true
    when: slow.phase == 'validation' and (cfg[knobs.key_of(job, 'validation_interval')] or 0) > 0
    changes: knobs.turn(job, 'validation_interval', 5 * cfg[knobs.key_of(job, 'validation_interval')])
  - title: Save less often
    safety: safe
    hold: true
    when: slow.phase == 'save' and checkpoints.every
    tradeoff: A crash loses more steps.
    set: {checkpoints.every: 5 * checkpoints.every}
  - title: "Make {slow.label} cheaper"
    safety: manual
    when: slow.phase in ('validation', 'save', 'weight_sync', 'drafter')
    steps:
      - >-
        {'Use a smaller validation set, or fewer samples of each prompt.' if slow.phase == 'validation' else
        'Write to a faster disk, or save asynchronously.' if slow.phase == 'save' else
        'Send weights over NCCL in large buckets, not through the disk or the host.' if slow.phase == 'weight_sync' else
        'Train the drafter at a longer interval, or for fewer steps.'}
sources: ["https://github.com/verl-project/verl/issues/2236", "https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst", "https://github.com/verl-project/verl/issues/3727", "https://github.com/verl-project/verl/issues/496", "https://github.com/verl-project/verl/pull/5115"]
examples:
  - fires: warning
    framework: verl
    log: |
      step:1 - timing_s/gen:950 - timing_s/update_actor:40 - timing_s/step:1000
  - fires: warning
    framework: verl
    version: 0.5.0
    changes: {reward_model.reward_manager: prime}
    log: |
      step:1 - timing_s/gen:60 - timing_s/reward:700 - timing_s/update_actor:40 - timing_s/step:800
  - fires: note
    framework: verl
    log: |
      step:1 - timing_s/gen:40 - timing_s/reward:38 - timing_s/update_actor:20 - timing_s/step:100
  - fires: false # only the first step is slow, and the last validates
    framework: verl
    log: |
      step:1 - timing_s/gen:900 - timing_s/update_actor:40 - timing_s/step:950
      step:2 - timing_s/gen:45 - timing_s/update_actor:40 - timing_s/step:95
      step:3 - timing_s/gen:45 - timing_s/update_actor:40 - timing_s/testing:600 - timing_s/step:695
  - fires: warning # no one pass stands out, and together they take nearly all
    framework: verl
    log: |
      step:1 - timing_s/gen:60 - timing_s/old_log_prob:600 - timing_s/ref:600 - timing_s/update_actor:1500
  - fires: warning
    framework: verl
    version: 0.6.1
    set: {actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu: 1}
    changes: {actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu: 4}
    log: |
      step:1 - timing_s/gen:60 - timing_s/ref:700 - timing_s/update_actor:40
  - fires: warning
    framework: verl
    version: 0.9.0
    set: {actor_rollout_ref.model.lora_rank: 32}
    changes: {actor_rollout_ref.model.lora.merge: true}
    log: |
      step:1 - timing_s/gen:950 - timing_s/update_actor:40
