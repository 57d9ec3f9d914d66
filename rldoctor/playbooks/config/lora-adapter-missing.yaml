id: lora-adapter-missing
summary: The folder that is named as a LoRA adapter does not hold one
title: The LoRA adapter's folder has no adapter_config.json
explanation: >-
  It must be the adapter itself, as PEFT saves it. In a verl checkpoint that is global_step_N/actor/lora_adapter, and
  not the step's or the actor's folder.
keys: "[name for name in ['actor_rollout_ref.model.lora_adapter_path'] if job.accepts(name)]"
priority: 2
log:
  severity: error
  signatures:
    - {text: adapter_config.json not found in}
    - {text: "Can't find 'adapter_config.json' at"}
fixes:
  - {title: Name the folder that holds adapter_config.json, safety: manual, steps: ["It must exist at that path on every node."]}
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/model.py"]
examples:
  - {fires: error, framework: verl, log: "FileNotFoundError: adapter_config.json not found in /ckpt/a\n"}
  - {fires: false, framework: verl, log: "Saved adapter_config.json to /ckpt/a\n"}
