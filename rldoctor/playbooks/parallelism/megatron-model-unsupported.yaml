id: megatron-model-unsupported
summary: The Megatron backend has no mapping for this model's architecture
priority: 2
supersedes: [architecture-unsupported]
title: The Megatron backend has no mapping for this model's architecture
explanation: >-
  Megatron rebuilds the model and converts its weights, so each architecture must be known to the framework or
  to the installed mbridge or Megatron-Bridge.
keys: >-
  [name for name in ['actor_rollout_ref.actor.megatron.use_mbridge', 'actor_rollout_ref.actor.megatron.vanilla_mbridge',
  'actor_rollout_ref.actor.strategy'] if job.accepts(name)] or [key(actor.backend)]
config:
  severity: warning
  title: This release's Megatron backend has no mapping for {actor.model.model_type} models
  explanation: It looks the architecture up in a fixed list, also with mbridge, and stops unless a fork has added it.
  steps:
    - ask: Is it Megatron in a release with that list?
      when: (job.runs('verl', '>=0.4,<0.6.1') or job.runs('areal', '>=0.4,<2.0')) and actor.backend == 'megatron' and rollout.present
    - ask: Is the architecture missing from it?
      when: >-
        (not actor.model.model_type.startswith(('qwen2', 'qwen3', 'deepseek', 'bailing')) or actor.model.model_type.startswith(
        ('qwen3_5', 'qwen3_next'))) and cfg.actor.weight_update_mode != 'disk' if job.runs('areal') else
        actor.model.model_type not in ['llama', 'llama4', 'qwen2', 'qwen2_moe', 'qwen2_5_vl', 'qwen3', 'qwen3_moe', 'mixtral',
        'deepseek_v3', 'kimi_k2'] + (['glm4_moe', 'qwen3_vl_moe'] if job.runs('verl', '>=0.6') else [])
log:
  severity: error
  signatures:
    - {text: 'Unregistered model type: '}
    - {text: are not supported for now}
    - {text: 'not supported. Supported models: '}
    - {text: 'Unsupported parameter name: '}
    - {text: 'Unsupported model for HF conversion: '}
  steps:
    - ask: Did Megatron's model set-up raise it?
      when: >-
        hit.standing == 'root' and crash.raised_in(job, 'mbridge', 'mcore', 'megatron', 'verl/utils/model.py',
        'weight_loader_registry')
fixes:
  - title: Convert the model with mbridge
    safety: safe
    when: not fired('config') and not crash.passed_through(job, 'mbridge/') and not cfg.actor_rollout_ref.actor.megatron.use_mbridge
    set: {cfg.actor_rollout_ref.actor.megatron.use_mbridge: true}
  - title: Upgrade {job.framework.title if fired('config') else 'the bridge'} or train with FSDP
    safety: manual
    steps:
      - >-
        Install an mbridge or Megatron-Bridge version that lists the model. FSDP takes any model that transformers
        loads.
sources:
  - https://github.com/verl-project/verl/blob/v0.6.0/verl/models/mcore/registry.py
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/models/mcore/registry.py
  - https://github.com/ISEEKYAN/mbridge/blob/main/mbridge/core/auto_bridge.py
examples:
  - {fires: warning, framework: areal, version: 1.0.4, set: {actor.backend: 'megatron:d4', actor.path: Qwen/Qwen3.5-9B}}
  - {fires: false, framework: areal, version: 1.0.4, set: {actor.backend: 'megatron:d4'}}
  - {fires: warning, framework: verl, base: verl-megatron, version: 0.6.0, set: {actor_rollout_ref.model.path: Qwen/Qwen3-VL-8B-Instruct}}
  - {fires: false, framework: verl, base: verl-megatron, version: 0.6.0, set: {actor_rollout_ref.model.path: Qwen/Qwen3-VL-30B-A3B-Instruct}}
  - fires: error
    framework: verl
    base: megatron
    log: |
      Traceback (most recent call last):
        File "/workspace/mbridge/core/auto_bridge.py", line 40, in from_config
      ValueError: Unregistered model type: gemma3, now only support dict_keys(['llama', 'qwen2'])
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/vllm/model_executor/models/registry.py", line 40, in inspect_model_cls
      ValueError: Model architectures ['X'] are not supported for now.
