id: engine-config
summary: The command sets one training engine's keys on another engine's config
frameworks: {verl: ""}
let:
  run: verl.setup(job)
  wanted: verl.wanted_engine(job)
  foreign: verl.foreign_engine_keys(job)
  by_group: run.at('>=0.8') or (wanted != 'megatron' and run.at('>=0.7.1'))
title: "The job asks for {wanted}, and is composed from the FSDP config"
explanation: >-
  Each engine has its own config, and {f'model_engine={wanted}' if by_group else '--config-name=ppo_megatron_trainer'}
  selects this one. Neither actor.strategy nor the + that Hydra suggests does that.
keys: "(foreign or ['actor_rollout_ref.actor.strategy']) + ['model_engine'] * by_group"
config:
  severity: "'error' if job.choice.stated or cfg.actor_rollout_ref.actor.strategy == wanted else 'warning'"
  stops_at: start-up
  steps:
    - ask: Do the strategy or the keys belong to another engine?
      when: wanted
log:
  severity: error
  title: The job uses Megatron's keys, and is composed from the FSDP config
  explanation: Select Megatron's config with model_engine=megatron, or before 0.8 with --config-name=ppo_megatron_trainer.
  signatures:
    - {text: "Key 'megatron' is not in struct"}
fixes:
  - title: "Select the {wanted} config"
    safety: safe
    when: by_group
    set: {cfg.model_engine: wanted}
  - title: Select Megatron's config
    safety: manual
    when: not by_group
    steps: ["Put --config-name=ppo_megatron_trainer straight after the module's name, and remove the fsdp_config keys."]
  - title: Train with FSDP
    safety: safe
    when: not foreign
    remove: [actor_rollout_ref.actor.strategy]
priority: 5
supersedes: [unknown-key, train-batch-ranks, micro-batch-size, mini-batch-ranks, step-micro-batch]
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/config/ppo_trainer.yaml"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/config.py"
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.actor.strategy: megatron}}
  - {fires: error, framework: verl, version: "0.6.1", script: "python3 -m verl.trainer.main_ppo actor_rollout_ref.actor.megatron.tensor_model_parallel_size=2\n"}
  - {fires: false, framework: verl, base: megatron, set: {actor_rollout_ref.actor.strategy: megatron}}
