id: learning-rate-schedule
summary: The learning rate follows another schedule than the script suggests
frameworks: {verl: "<0.5"}
let:
  ignored: job.runs('verl', '<0.3.1') and cfg.actor_rollout_ref.actor.optim.warmup_style != 'constant'
title: >-
  {'warmup_style is ignored, and the learning rate stays constant after the warm-up' if ignored else
  'Under Megatron the learning rate decays linearly to 0'}
explanation: >-
  {'Before 0.4 verl accepts the key and always builds the constant schedule.' if ignored else
  'In this release lr_decay_style defaults to linear, where FSDP keeps the rate constant. The same script therefore learns less under Megatron.'}
keys: "['actor_rollout_ref.actor.optim.' + ('warmup_style' if ignored else 'lr_decay_style')]"
priority: -3
config:
  severity: "'warning' if ignored else 'note'"
  steps:
    - ask: Is a schedule asked for and ignored, or a decay on that was not asked for?
      when: ignored or (not given('actor_rollout_ref.actor.optim.lr_decay_style') and cfg.actor_rollout_ref.actor.optim.lr_decay_style == 'linear')
fixes:
  - title: Keep the rate constant
    safety: changes-training
    when: not ignored
    set: {cfg.actor_rollout_ref.actor.optim.lr_decay_style: "'constant'"}
  - {title: "Use verl 0.4 or later, which has the cosine schedule", safety: manual, when: ignored}
sources: ["https://github.com/verl-project/verl/issues/418", "https://github.com/verl-project/verl/pull/2303"]
examples:
  - {fires: warning, framework: verl, version: "0.2", set: {actor_rollout_ref.actor.optim.warmup_style: cosine}}
  - {fires: note, framework: verl, version: 0.4.1, base: verl-megatron}
  - {fires: false, framework: verl, version: 0.4.1, set: {actor_rollout_ref.actor.optim.warmup_style: cosine}}
  - {fires: false, framework: verl, version: 0.5.0, base: verl-megatron}
