id: padded-mask-too-short
summary: Without remove_padding, the FSDP engine of verl 0.7 masks the end of each sequence
frameworks: {verl: ">=0.7,<0.8"}
title: With use_remove_padding=False, the FSDP engine builds a wrong attention mask
explanation: >-
  It takes the mask's length from the response, and not from prompt + response, so it hides the last tokens of long
  sequences from attention. The log-probs then differ from the rollout's, and nothing fails.
keys: "[key(actor.packed)]"
priority: 4
config:
  severity: warning
  steps:
    - ask: Does the FSDP engine train on padded sequences?
      when: actor.backend in ('fsdp', 'fsdp2') and not actor.packed and verl.setup(job).engine_workers
fixes:
  - {title: Remove the padding, safety: changes-training, set: {actor.packed: true}}
  - {title: Use verl 0.8 or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/baccd33a0"]
examples:
  - fires: warning
    framework: verl
    version: 0.7.1
    set: {trainer.use_legacy_worker_impl: disable, actor_rollout_ref.model.use_remove_padding: false}
    changes: {actor_rollout_ref.model.use_remove_padding: true}
  - {fires: false, framework: verl, version: 0.7.1, set: {actor_rollout_ref.model.use_remove_padding: false}}
