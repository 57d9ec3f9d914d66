id: tensor-parallel-heads
summary: A training role's tensor parallel size does not divide the attention heads
let:
  broken: "[role for role in job.trainers if role.tp > 1 and not layout.splits_heads(role, role.tp)]"
  # Megatron could not copy KV heads before the releases that verl 0.7 uses, and AReaL's FSDP cannot.
  # Nor could Megatron-Bridge's Qwen3.5 before the examples of verl 0.9.
  bridged: >-
    job.runs('verl', '>=0.7,<0.9') and not otherwise(cfg.actor_rollout_ref.actor.megatron.vanilla_mbridge, True)
    and actor.model.model_type.startswith('qwen3_5')
  copied: >-
    [role for role in job.trainers if role.tp > 1 and (job.runs('verl', '<0.7') or (job.runs('areal') and role.backend
    == 'fsdp') or bridged) and role.model.kv_heads % role.tp]
  role: (otherwise(broken + copied, []) + [actor])[0]
priority: 4
title: "The {role}'s tensor parallel size {role.tp} does not divide its {role.model.heads} attention heads and {role.model.kv_heads} KV heads"
explanation: Tensor parallelism gives each GPU the same number of attention heads and of KV heads.
config:
  severity: "'error' if broken or job.runs('areal') else 'warning'"
  stops_at: start-up
  steps:
    - ask: Are heads left over?
      when: broken or copied
      shows: "{role.model.name} has {role.model.heads} attention heads and {role.model.kv_heads} KV heads"
log:
  severity: error
  title: The trainer's tensor parallel size does not divide the model's attention or KV heads
  signatures:
    - {text: tensor_model_parallel_size, pattern: 'num_(attention_heads|query_groups) \((?P<heads>\d+)\) must be a multiple'}
    - {text: must be divisible by tensor_parallel_size, pattern: 'num_key_value_heads (?P<heads>\d+)'}
    - {text: must be divisible by tp_size, pattern: '(?:\bn_(?:kv_)?heads \(|Got num_(?:head|key_value_heads)=)(?P<heads>\d+)'}
    - {text: should be less than or equal to num_query_groups, pattern: 'num_query_groups (?P<heads>\d+)'}
fixes:
  - title: "Use a tensor parallel size of {size}"
    safety: safe
    tradeoff: Each GPU then holds more of the weights.
    choose: {size: "layout.head_splits_near(role, gcd(role.gpus // (role.pp * role.sp), otherwise(hit.heads, otherwise(role.model.kv_heads if copied else 0, 0))), role.tp)"}
    changes: layout.resized_together(job, role, 'tp', size)
  - title: Lower {layout.size_key(job, actor, 'tp')} to a divisor of {hit.heads}
    safety: manual
    when: not fired('config')
sources: ["https://github.com/NVIDIA/Megatron-LM/blob/core_v0.13.1/megatron/core/transformer/transformer_config.py", "https://github.com/areal-project/AReaL/blob/main/areal/engine/fsdp_utils/parallel.py"]
examples:
  - {fires: error, framework: verl, base: megatron, set: {actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 8, actor_rollout_ref.actor.megatron.pipeline_model_parallel_size: 1}}
  - {fires: false, framework: verl, base: megatron, set: {actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 4, actor_rollout_ref.actor.megatron.pipeline_model_parallel_size: 1}}
  - fires: true
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: num_attention_heads 28 and num_key_value_heads 4 must be divisible by tensor_parallel_size 8
  - fires: true
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: n_kv_heads (4) must be divisible by tp_size (8)
  - fires: warning
    framework: verl
    base: megatron
    version: "0.5.0"
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-3B, actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 4}
    changes: {actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 2}
  - fires: error
    framework: verl
    base: megatron
    set: {actor_rollout_ref.model.path: /models/own, actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 4}
    log: "ValueError: num_query_groups (2) must be a multiple of tensor_model_parallel_size (4).\n"
    changes: {actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 2}
  - fires: warning
    framework: verl
    base: megatron
    version: 0.8.0
    set: {actor_rollout_ref.actor.megatron.vanilla_mbridge: false, actor_rollout_ref.model.path: Qwen/Qwen3.5-35B-A3B, actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 4}
    changes: {actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 2}
  - fires: error
    framework: verl
    base: megatron
    set: {actor_rollout_ref.model.path: /models/own, actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 4}
    log: "ValueError: TP size 4 should be less than or equal to num_query_groups 2. Please use a smaller TP size.\n"
    changes: {actor_rollout_ref.actor.megatron.tensor_model_parallel_size: 2}
