id: learning-rate-schedule
summary: The learning rate follows another schedule than the script suggests
frameworks: {verl: "<0.6"}
let:
  ignored: job.runs('verl', '<0.3.1') and cfg.actor_rollout_ref.actor.optim.warmup_style != 'constant'
  floor: ignored and cfg.actor_rollout_ref.actor.optim.min_lr_ratio
  critic_floor: >-
    job.runs('verl', '>=0.3.1') and otherwise(cfg.critic.optim.min_lr_ratio, None)
    and otherwise(cfg.critic.optim.warmup_style, None) == 'cosine' and algorithm.estimator == 'gae'
title: >-
  {'warmup_style and min_lr_ratio are ignored, so the learning rate does not decay to that floor' if floor else
  'warmup_style is ignored, and the learning rate stays constant after the warm-up' if ignored else
  "The critic's min_lr_ratio is ignored, and its learning rate decays to 0" if critic_floor else
  'Under Megatron the learning rate decays linearly to 0'}
explanation: >-
  {'Before 0.4 verl accepts the key and always builds the constant schedule.' if ignored else
  'Before 0.6 only the cosine schedule of the actor is given its floor.' if critic_floor else
  'In this release lr_decay_style defaults to linear, where FSDP keeps the rate constant. The same script therefore learns less under Megatron.'}
  {'Builds from 8 April to 15 May 2025 have the cosine schedule but no floor, and decay to 0.' if floor else ''}
keys: >-
  ['critic.optim.min_lr_ratio'] if critic_floor else ['actor_rollout_ref.actor.optim.' + name for name in
  (['warmup_style', 'min_lr_ratio'] if floor else ['warmup_style'] if ignored else ['lr_decay_style'])]
priority: -3
config:
  severity: "'warning' if ignored or critic_floor else 'note'"
  steps:
    - ask: Is a schedule asked for and ignored, or a decay on that was not asked for?
      when: >-
        ignored or critic_floor or (job.runs('verl', '<0.5') and not given('actor_rollout_ref.actor.optim.lr_decay_style')
        and cfg.actor_rollout_ref.actor.optim.lr_decay_style == 'linear')
fixes:
  - title: Keep the rate constant
    safety: changes-training
    when: not ignored and not critic_floor
    set: {cfg.actor_rollout_ref.actor.optim.lr_decay_style: "'constant'"}
  - {title: "Use verl 0.4 or later, which has the cosine schedule", safety: manual, when: ignored}
  - {title: Use verl 0.6 or later, safety: manual, when: critic_floor}
sources: ["https://github.com/verl-project/verl/commit/e12edc7f3", "https://github.com/verl-project/verl/blob/v0.5.0/verl/workers/fsdp_workers.py", "https://github.com/verl-project/verl/issues/418", "https://github.com/verl-project/verl/pull/2303"]
examples:
  - {fires: warning, framework: verl, version: "0.2", set: {actor_rollout_ref.actor.optim.warmup_style: cosine}}
  - {fires: note, framework: verl, version: 0.4.1, base: verl-megatron}
  - {fires: false, framework: verl, version: 0.4.1, set: {actor_rollout_ref.actor.optim.warmup_style: cosine}}
  - {fires: false, framework: verl, version: 0.5.0, base: verl-megatron}
  - {fires: warning, framework: verl, version: "0.2", set: {actor_rollout_ref.actor.optim.warmup_style: cosine, actor_rollout_ref.actor.optim.min_lr_ratio: 0.1}}
  - {fires: warning, framework: verl, version: 0.5.0, set: {algorithm.adv_estimator: gae, critic.optim.warmup_style: cosine, critic.optim.min_lr_ratio: 0.1}}
  - {fires: false, framework: verl, version: 0.5.0, set: {algorithm.adv_estimator: gae, critic.optim.warmup_style: cosine}}
