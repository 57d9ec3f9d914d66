id: adapter-not-synced
summary: The weight sync leaves the LoRA adapter out, so the rollout keeps sampling from the base model
frameworks: {verl: ">=0.7.1"}
let:
  run: verl.setup(job)
  merges: cfg.actor_rollout_ref.model.lora.merge
title: >-
  {'With lora.merge=True, this release syncs the base weights without the adapter' if merges else
  'The sync to separate rollout GPUs sends the base weights, and never the LoRA adapter'}
explanation: >-
  {'It reads the merged weights only after it has undone the merge.' if merges else
  'Only the sync on shared GPUs passes an adapter on.'} Nothing fails: the reward stays flat, and the gap between
  rollout and trainer grows as if samples were stale.
keys: "['actor_rollout_ref.model.lora.merge']"
priority: 6
config:
  severity: "'note' if merges and actor.backend == 'fsdp' else 'warning'"
  steps:
    - ask: Does the FSDP engine train LoRA?
      when: actor.lora_rank and actor.backend in ('fsdp', 'fsdp2') and run.engine_workers
    - ask: Does the sync take a path that drops the adapter?
      when: job.runs('verl', '<0.9') if merges else (run.rollout_pool is not None and cfg.actor_rollout_ref.rollout.checkpoint_engine.backend != 'naive')
fixes:
  - title: "{'Send the adapter by itself' if merges else 'Merge the adapter into the weights that are sent'}"
    safety: changes-training
    set: {cfg.actor_rollout_ref.model.lora.merge: not merges}
  - {title: "Use verl 0.9 or later, with lora.merge=True", safety: manual, when: "job.runs('verl', '<0.9')"}
sources:
  - https://github.com/verl-project/verl/issues/7495
  - https://github.com/verl-project/verl/blob/v0.8.0/verl/workers/engine/fsdp/transformer_impl.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/engine_workers.py
examples:
  - {fires: warning, framework: verl, version: 0.8.0, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.lora.merge: true, actor_rollout_ref.actor.strategy: fsdp2}, changes: {actor_rollout_ref.model.lora.merge: false}}
  - {fires: warning, framework: verl, base: verl-async, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.checkpoint_engine.backend: nccl}, changes: {actor_rollout_ref.model.lora.merge: true}}
  - {fires: false, framework: verl, version: 0.9.0, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.lora.merge: true, actor_rollout_ref.actor.strategy: fsdp2}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32}}
