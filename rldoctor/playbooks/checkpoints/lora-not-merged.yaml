id: lora-not-merged
summary: Merging a LoRA run's checkpoint gives the base model, with the adapter beside it
frameworks: {verl: ">=0.4", easyr1: ""}
priority: -6
title: >-
  {'The model merger leaves what a LoRA run learnt in a separate adapter' if job.runs('verl') else
  'Before March 2026, the model merger does not merge the LoRA adapter into the weights'}
explanation: >-
  {'It joins the shards, and writes the unchanged base weights with a lora_adapter folder beside them. Evaluated alone,
  the merged model scores as the base model does.' if job.runs('verl') else
  'It saves the weights under the names that PEFT gave them, which vLLM cannot load.'}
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
      - >-
        {'Check lora_alpha in adapter_config.json. Before verl 0.7.1 the merger writes 0 there.' if job.runs('verl') else
        'Or update scripts/model_merger.py, which now does that.'}
sources: ["https://github.com/verl-project/verl/issues/4553", "https://github.com/verl-project/verl/issues/7285", "https://github.com/verl-project/verl/pull/5326", "https://github.com/hiyouga/EasyR1/commit/3f527bd"]
examples:
  - {fires: note, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.rollout.load_format: safetensors}}
  - {fires: false, framework: verl}
  - {fires: note, framework: easyr1, set: {worker.actor.model.lora.rank: 32}}
