id: lora-adapter-missing
summary: The folder that is named as a LoRA adapter does not hold one
let:
  folder: cfg.actor_rollout_ref.model.lora_adapter_path
  step: saving.step_folder(folder)
title: The LoRA adapter's folder has no adapter_config.json
explanation: >-
  It must be the adapter itself, as PEFT saves it. In a verl checkpoint that is global_step_N/actor/lora_adapter, and
  not the step's or the actor's folder.
keys: "[name for name in ['actor_rollout_ref.model.lora_adapter_path'] if job.accepts(name)]"
priority: 2
config:
  severity: warning
  stops_at: start-up
  steps:
    - ask: Is an adapter loaded?
      when: job.runs('verl', '>=0.6.1') and folder
    - ask: Is the path a checkpoint's step or actor folder?
      when: step and folder.rstrip('/') in (step, f'{step}/actor')
log:
  severity: error
  signatures:
    - {text: adapter_config.json not found in}
    - {text: "Can't find 'adapter_config.json' at"}
fixes:
  - title: Load the adapter that is saved inside the checkpoint
    safety: safe
    when: fired('config')
    hold: true
    set: {cfg.actor_rollout_ref.model.lora_adapter_path: "f'{step}/actor/lora_adapter'"}
    steps: ["Check that this folder exists. If not, verl's model merger writes one."]
  - {title: Name the folder that holds adapter_config.json, safety: manual, steps: ["It must exist at that path on every node."]}
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/model.py"]
examples:
  - {fires: error, framework: verl, log: "FileNotFoundError: adapter_config.json not found in /ckpt/a\n"}
  - {fires: false, framework: verl, log: "Saved adapter_config.json to /ckpt/a\n"}
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.lora_adapter_path: /ckpt/global_step_20/actor}
    changes: {actor_rollout_ref.model.lora_adapter_path: /ckpt/global_step_20/actor/lora_adapter}
  - fires: false
    framework: verl
    set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.lora_adapter_path: /ckpt/global_step_20/actor/lora_adapter}
