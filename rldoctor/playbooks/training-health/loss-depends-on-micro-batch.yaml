id: loss-depends-on-micro-batch
summary: The loss is aggregated within each micro-batch, so the micro-batch size changes the gradient
frameworks: {verl: ">=0.4,<0.8"}
let:
  mode: cfg.actor_rollout_ref.actor.loss_agg_mode
  is_summed: mode == 'seq-mean-token-sum-norm' and job.runs('verl', '<0.7.1')
title: >-
  {'seq-mean-token-sum-norm makes the loss and the gradient grow with the micro-batch size' if is_summed else
  'With one sequence in each micro-batch, token-mean averages over sequences and not over tokens'}
explanation: >-
  {'Before verl 0.7.1 this mode of Dr. GRPO sums the sequences of a micro-batch and never divides by their number. The gradient norm is that many times too large.'
  if is_summed else
  "The tokens are averaged within each micro-batch, and gradient accumulation weights the micro-batches by their sequences. Long responses then count no more than short ones, unlike in DAPO's token-level loss."}
keys: "['actor_rollout_ref.actor.loss_agg_mode', 'actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu']"
priority: -2
config:
  severity: note
  steps:
    - ask: Is a mode chosen that this micro-batch distorts?
      when: >-
        given('actor_rollout_ref.actor.loss_agg_mode') and (actor.update.micro_batch != 1 if is_summed else
        mode == 'token-mean' and actor.update.micro_batch == 1 and otherwise(cfg.actor_rollout_ref.actor.policy_loss.loss_mode, '') != 'gspo')
    - ask: Do the workers aggregate each micro-batch by itself?
      when: not verl.setup(job).engine_workers
fixes:
  - title: Average over tokens
    safety: changes-training
    when: is_summed
    tradeoff: The divisor is then the count of tokens, and not Dr. GRPO's constant.
    set: {cfg.actor_rollout_ref.actor.loss_agg_mode: "'token-mean'"}
  - title: Pack several sequences into each micro-batch
    safety: changes-training
    when: not is_summed
    set: {cfg.actor_rollout_ref.actor.use_dynamic_bsz: true, cfg.actor_rollout_ref.actor.ppo_max_token_len_per_gpu: lengths.total}
  - {title: "Use verl 0.8 or later, which aggregates over the whole mini-batch", safety: manual}
sources: ["https://github.com/verl-project/verl/issues/3741", "https://github.com/verl-project/verl/issues/5625"]
examples:
  - {fires: note, framework: verl, version: "0.6.1", set: &summed {actor_rollout_ref.actor.loss_agg_mode: seq-mean-token-sum-norm}}
  - {fires: false, framework: verl, version: "0.7.1", set: *summed}
  - {fires: note, framework: verl, version: "0.5.0", set: {actor_rollout_ref.actor.loss_agg_mode: token-mean, actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1}}
  - {fires: false, framework: verl, version: "0.5.0", set: {actor_rollout_ref.actor.loss_agg_mode: token-mean}}
