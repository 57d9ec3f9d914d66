id: fsdp-unit-became-root
summary: An FSDP layer was gathered on its own before the model's first pass
title: An FSDP layer was used on its own before the whole model, and took itself for the root
explanation: >-
  FSDP makes the first wrapped module that runs, or whose weights are summoned, the root. Collecting LoRA weights layer
  by layer for the first rollout does that, as does calling a wrapped part of the model directly.
keys: >-
  [name for name in ['actor_rollout_ref.rollout.layered_summon', 'worker.actor.model.lora.rank'] if has(name) and cfg[name]]
log:
  severity: error
  signatures:
    - {text: "`_is_root` should not have been set yet"}
fixes:
  - title: Gather the LoRA weights from the whole model
    safety: safe
    when: cfg.actor_rollout_ref.rollout.layered_summon
    tradeoff: The weight sync takes more GPU memory.
    set: {cfg.actor_rollout_ref.rollout.layered_summon: false}
  - title: Reset _is_root after a layer is gathered
    safety: manual
    steps:
      - "{'EasyR1 does so since February 2026: update the checkout.' if job.runs('easyr1') else ''}"
      - Set submodule._is_root = False after each summon_full_params on a layer, or run the whole model once first.
sources: ["https://github.com/hiyouga/EasyR1/commit/35cb6f7"]
examples:
  - {fires: error, framework: easyr1, log: "AssertionError: Non-root FSDP instance's `_is_root` should not have been set yet or should have been set to `False`\n"}
  - {fires: false, framework: easyr1, log: "AssertionError: something else\n"}
