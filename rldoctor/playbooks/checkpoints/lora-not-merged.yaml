id: lora-not-merged
summary: Merging a LoRA run's checkpoint gives the base model, with the adapter beside it
frameworks: {verl: ">=0.4"}
priority: -6
title: The model merger leaves what a LoRA run learnt in a separate adapter
explanation: >-
  It joins the shards, and writes the unchanged base weights with a lora_adapter folder beside them. Evaluated alone,
  the merged model scores as the base model does.
keys: "[key(actor.lora_rank)]"
config:
  severity: note
  steps:
    - ask: Does an FSDP job save LoRA checkpoints?
      when: actor.lora_rank and actor.backend in ('fsdp', 'fsdp2') and checkpoints.every
fixes:
  - title: Load the adapter too
    safety: manual
    steps:
      - Load the base model and the checkpoint's lora_adapter with PeftModel.from_pretrained, and call merge_and_unload for a plain model.
      - Check lora_alpha in adapter_config.json. Before verl 0.7.1 the merger writes 0 there.
sources: ["https://github.com/verl-project/verl/issues/4553", "https://github.com/verl-project/verl/issues/7285", "https://github.com/verl-project/verl/pull/5326"]
examples:
  - {fires: note, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.load_format: safetensors}}
  - {fires: false, framework: verl}
