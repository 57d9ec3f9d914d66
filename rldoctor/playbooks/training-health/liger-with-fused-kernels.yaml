id: liger-with-fused-kernels
summary: use_liger and use_fused_kernels are both on, which has stalled training
frameworks: {verl: '>=0.4,<0.9'}
title: use_liger and use_fused_kernels are both on, which has stalled training
explanation: >-
  With Liger, the fused head of releases before 0.9 loses the gradient of the hidden states, so the layers below it
  do not learn. Nothing fails; the gradient norm is small and the reward stays flat. Each alone trains normally.
priority: 4
config:
  severity: warning
  steps:
    - ask: Are both on?
      when: cfg.actor_rollout_ref.model.use_liger and cfg.actor_rollout_ref.model.use_fused_kernels
fixes:
  - title: Turn Liger off
    safety: safe
    set: {cfg.actor_rollout_ref.model.use_liger: false}
  - {title: "Use verl 0.9 or later", safety: manual}
sources:
  - https://github.com/verl-project/verl/pull/6913
  - https://github.com/verl-project/verl/issues/2119
examples:
  - fires: warning
    framework: verl
    version: 0.4.1
    set: {actor_rollout_ref.model.use_liger: true, actor_rollout_ref.model.use_fused_kernels: true}
  - fires: false
    framework: verl
    version: 0.4.1
    set: {actor_rollout_ref.model.use_liger: true}
  - {fires: warning, framework: verl, version: 0.8.0, set: {actor_rollout_ref.model.use_liger: true, actor_rollout_ref.model.use_fused_kernels: true}}
  - {fires: false, framework: verl, version: 0.9.0, set: {actor_rollout_ref.model.use_liger: true, actor_rollout_ref.model.use_fused_kernels: true}}
