id: non-finite-gradients
summary: Gradients or losses are NaN or infinite, so updates are skipped or destroy the weights
let:
  sign: metrics.non_finite_gradients(job)
  lasting: sign.kind in ('always', 'stuck')
  starved: >-
    otherwise(any([role.mini_batch // role.dp < (role.update.micro_batch or 0) for role in job.trainers if role.trains]), False)
  overflows: sign.kind in ('stuck', 'often', 'warned') and otherwise(knobs.kl_overflows(job), False)
title: >-
  {'Workers skip updates because the gradient norm is not finite' if sign.kind == 'warned' else
  f'{sign.metric} is {sign.now} in every step from step {sign.since} on' if lasting else
  f'{sign.metric} is {sign.now} in {sign.steps} step(s), first in step {sign.since}'}
explanation: >-
  A trainer skips an update whose gradients are NaN or infinite, and one that does not is left with NaN weights.
  {'A micro-batch that exceeds what a GPU has of a mini-batch divides the loss by zero.' if starved else
  'From the first step on, the cause is in the set-up: fp16, a loss over no tokens, or an attention or fused kernel.'
  if sign.kind == 'always' else
  'The KL loss takes an exponential that this release does not bound: one unlikely token overflows it, and the model then writes only exclamation marks.'
  if overflows else
  'Later in a run it is usually an overflow, as the low_var_kl term or an importance ratio explodes on a few unlikely tokens.'}
follows: [learning-rate-too-high, greedy-groups, micro-batch-size, group-of-one, bf16-unsupported, non-finite-reward, overlong-buffer-size, tool-output-in-loss, fused-kernel-log-probs]
priority: 9
log:
  severity: >-
    'note' if sign.kind == 'rare' or (sign.kind == 'warned' and sign.steps < 2 and job.log.step_reached > 20) else
    'error' if lasting and sign.steps >= 3 else 'warning'
  steps:
    - ask: Is a gradient norm or a loss not finite?
      when: sign
      cites: sign.citations
fixes:
  - title: Compute in bf16
    safety: changes-training
    when: otherwise(actor.dtype == 'fp16' and sign.kind != 'rare', False)
    tradeoff: It has the range of fp32 and less precision than fp16, and needs an Ampere card or newer.
    set: {actor.dtype: "'bf16'"}
  - title: Use the squared KL estimator, which cannot overflow
    safety: changes-training
    when: overflows
    tradeoff: Resume from a checkpoint before the NaN.
    changes: "knobs.turn(job, 'kl_loss_estimator', 'k2' if job.runs('openrlhf') else 'mse')"
  - title: Train without the KL loss
    safety: changes-training
    when: overflows and not job.runs('openrlhf')
    changes: knobs.turn(job, 'kl_loss', False)
  - title: Turn the fused kernels off
    safety: safe
    when: sign.kind in ('always', 'warned') and cfg.actor_rollout_ref.model.use_fused_kernels
    hold: true
    tradeoff: The full logits take more GPU memory.
    set: {cfg.actor_rollout_ref.model.use_fused_kernels: false}
  - title: Find what makes the first step NaN
    safety: manual
    when: sign.kind in ('always', 'warned')
    steps:
      - Check that each GPU's share of a mini-batch is at least one micro-batch, and that no response is empty or fully masked.
      - Run one step without fused kernels, packing and sequence parallelism, then turn them on one at a time.
      - Check that torch, flash-attn and transformers are versions that your release supports, on every node.
  - title: "Resume from a checkpoint before step {sign.since} with half the learning rate"
    safety: changes-training
    when: sign.kind in ('stuck', 'often')
    tradeoff: Later checkpoints may hold NaN weights. A resumed optimizer may restore the old rate; check the logged one.
    set: {algorithm.learning_rate: algorithm.learning_rate / 2}
  - title: Look at the samples of the first bad step
    safety: manual
    steps: ["Look for empty, garbled or endlessly repeating responses, and for tool output that is not masked out of the loss."]
sources:
  - https://github.com/verl-project/verl/issues/628
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/trainer/ppo/core_algos.py
  - https://github.com/verl-project/verl/issues/2505
  - https://github.com/verl-project/verl/issues/2626
  - https://github.com/OpenRLHF/OpenRLHF/issues/1120
examples:
  - fires: error
    framework: verl
    log: |
      step:1 - actor/grad_norm:0.3
      step:2 - actor/grad_norm:0.4
      step:3 - actor/grad_norm:nan
      step:4 - actor/grad_norm:nan
      step:5 - actor/grad_norm:nan
  - fires: warning
    framework: easyr1
    log: |
      (WorkerDict pid=71) Gradient norm is not finite. Skip update.
  - fires: false
    framework: verl
    log: |
      step:1 - actor/grad_norm:0.3 - critic/vf_explained_var:nan
      step:2 - actor/grad_norm:0.4 - critic/vf_explained_var:nan
  - fires: error
    framework: verl
    version: 0.3.0.post1
    changes: {actor_rollout_ref.actor.kl_loss_type: mse}
    log: |
      step:58 - actor/grad_norm:0.2
      step:59 - actor/grad_norm:nan
      step:60 - actor/grad_norm:nan
      step:61 - actor/grad_norm:nan
