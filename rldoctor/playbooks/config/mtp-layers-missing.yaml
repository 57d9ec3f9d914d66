id: mtp-layers-missing
summary: Multi-token prediction is on for a model that has no such layer
frameworks: {verl: ">=0.7"}
title: mtp.enable is on, and the model has no multi-token prediction layer
explanation: verl trains and drafts with the MTP layers of the checkpoint, and adds none. Its config.json declares no such layer.
keys: "['actor_rollout_ref.model.mtp.enable']"
log:
  severity: error
  signatures:
    - {text: enable mtp while model has no mtp layer}
fixes:
  - {title: Train without multi-token prediction, safety: safe, set: {cfg.actor_rollout_ref.model.mtp.enable: false}}
sources: ["https://github.com/verl-project/verl/blob/main/verl/utils/megatron_utils.py"]
examples:
  - fires: error
    framework: verl
    base: megatron
    set: {actor_rollout_ref.model.mtp.enable: true}
    log: "ValueError: enable mtp while model has no mtp layer, please use a model with mtp layer\n"
    changes: {actor_rollout_ref.model.mtp.enable: false}
  - {fires: false, framework: verl, base: megatron, set: {actor_rollout_ref.model.mtp.enable: true}}
