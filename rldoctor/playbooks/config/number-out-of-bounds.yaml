id: number-out-of-bounds
summary: A number lies outside the bounds that the framework takes
priority: 4
each: {breach: bounds.breaches(job)}
title: A number lies outside the bounds that the framework takes
explanation: The framework rejects it at start-up, or fails when it first divides by it.
config:
  severity: error
  stops_at: start-up
  title: '{breach.key} is {breach.value}, and must be {breach.bound}'
  steps:
    - ask: Is it out of bounds?
      when: bool(breach.bound)
log:
  severity: error
  signatures:
    - {text: total_train_epochs must be positive}
    - {text: Total epochs must be positive}
    - {text: 'SAPO temperatures (sapo_tau_pos, sapo_tau_neg) must be positive'}
    - {text: optim_step_prefetch_layers must be}
    - {text: '`sync_interval` must be positive'}
    - {text: over_rollout_ratio should be in}
    - text: _parallel_size` must be >= 1
      pattern: but got
keys: '[breach.key] + keys.holder(job, breach.key)'
fixes:
  - title: Set it to {breach.offer}
    safety: changes-training
    when: fired('config')
    set: {'cfg[breach.key]': breach.offer}
  - title: Give the key that the message names a value within its bounds
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/config_validator.py
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.rollout.top_p: 0}}
  - fires: error
    framework: areal
    changes: {total_train_epochs: 1}
    set: {total_train_epochs: 0}
  - {fires: error, framework: areal, set: {actor.use_sapo_loss: true, actor.sapo_tau_neg: 0}}
  - {fires: error, framework: trinity, set: {synchronizer.sync_interval: 0}}
  - {fires: false, framework: areal, set: {actor.sapo_tau_neg: 0}}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: total_train_epochs must be positive, got 0
  - {fires: error, framework: verl, set: {data.train_batch_size: 0}}
  - {fires: error, framework: easyr1, set: {data.max_response_length: -1}}
  - {fires: error, framework: trinity, set: {explorer.rollout_model.engine_num: 2, explorer.auxiliary_models: [{model_path: judge, engine_num: 2, tensor_parallel_size: 0}]}}
  - {fires: error, framework: trinity, set: {trainer.trainer_strategy: megatron, trainer.megatron.context_parallel_size: 0}}
  - {fires: false, framework: trinity, set: {trainer.megatron.context_parallel_size: 0, explorer.over_rollout.ratio: -0.1}}
  - {fires: false, framework: areal, set: {cluster.n_gpus_per_node: 0, scheduler.type: null}}
