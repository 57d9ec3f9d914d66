id: small-token-budget
summary: Token budgets are so small that a large card waits on tiny micro-batches
frameworks: {verl: ">=0.2"}
let:
  # A quarter of the default on an 80 GB card, and in proportion on larger ones.
  card: otherwise(hardware.gpu_gib, 79)
  floor: int(card * 52)
  small: "[each for each in job.passes if each.token_budget and each.token_budget <= floor * (1 if each.kind == 'update' else 2)]"
  share: actor.mini_batch // actor.dp * lengths.total
title: "A token budget of {actor.update.token_budget} leaves {otherwise('a ' + hardware.gpu_name, 'an 80 GB card')} mostly idle"
explanation: >-
  Each micro-batch gathers all weights and launches all kernels again, whatever its size. With so few tokens in one,
  that overhead outweighs the arithmetic.
config:
  severity: "'warning' if card > 120 else 'note'"
  steps:
    - ask: Is the update's token budget at most half the default?
      when: actor.update.token_budget and actor.update.token_budget <= 8192
    - ask: Is it small for the card, and would more tokens be at hand?
      when: card > 70 and actor.update.token_budget <= floor and share >= 4 * actor.update.token_budget
    - ask: Does the model leave room?
      when: otherwise(actor.model.hidden * actor.model.layers <= 210000 and not actor.model.experts, hardware.find('gpu_gib') is not None)
fixes:
  - title: Raise the budgets to 16,384 tokens, and twice that for log-prob passes
    safety: safe
    tradeoff: Activations and logits take more memory; rldoctor fit shows how much.
    hold: true
    changes: "[each.change('token_budget', 16384 if each.kind == 'update' else 32768) for each in small]"
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/docs/perf/perf_tuning.rst"
examples:
  - {fires: warning, framework: verl, base: dynamic, set: {actor_rollout_ref.actor.ppo_max_token_len_per_gpu: 3072}, options: {gpu: B200-180GB}}
  - {fires: false, framework: verl, base: dynamic, set: {actor_rollout_ref.actor.ppo_max_token_len_per_gpu: 3072}, options: {gpu: RTX4090-24GB}}
  - {fires: false, framework: verl, base: dynamic, options: {gpu: B200-180GB}}
  - {fires: note, framework: verl, base: dynamic, set: {actor_rollout_ref.actor.ppo_max_token_len_per_gpu: 3072}}
