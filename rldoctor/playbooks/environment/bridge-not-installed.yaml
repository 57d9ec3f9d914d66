id: bridge-not-installed
summary: Of the two packages that load a model into Megatron, the one that the job selects is not installed
frameworks: {verl: ">=0.5"}
let:
  nvidia: "'megatron.bridge' in hit.text"
title: "The job loads its model through {'NVIDIA Megatron-Bridge' if nvidia else 'mbridge'}, which is not installed"
explanation: >-
  megatron.vanilla_mbridge chooses between two separate packages: True is mbridge, and False, the default from verl 0.9,
  is Megatron-Bridge. Neither comes with Megatron.
keys: "[name for name in ['actor_rollout_ref.actor.megatron.vanilla_mbridge', 'actor_rollout_ref.actor.megatron.use_mbridge'] if job.accepts(name)]"
priority: 2
supersedes: [library-name-missing, module-missing]
log:
  severity: error
  signatures:
    - {text: "No module named 'megatron.bridge'"}
    - {text: "No module named 'mbridge'"}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: "Install it on every node: pip install {'megatron-bridge' if nvidia else 'mbridge'}"
    safety: manual
  - title: "Use {'mbridge' if nvidia else 'Megatron-Bridge'}, if that is installed"
    safety: safe
    when: not (nvidia and otherwise(actor.lora_rank, 0))
    hold: true
    set: {cfg.actor_rollout_ref.actor.megatron.vanilla_mbridge: nvidia}
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/engine/megatron/transformer_impl.py"]
examples:
  - {fires: error, framework: verl, base: megatron, log: "Traceback (most recent call last):\nModuleNotFoundError: No module named 'megatron.bridge'\n"}
  - {fires: error, framework: verl, base: megatron, version: 0.7.1, log: "Traceback (most recent call last):\nModuleNotFoundError: No module named 'mbridge'\n"}
  - {fires: false, framework: verl, log: "Traceback (most recent call last):\nModuleNotFoundError: No module named 'megatron.bridge.peft.lora'\n"}
