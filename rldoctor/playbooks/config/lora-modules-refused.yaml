id: lora-modules-refused
summary: LoRA targets modules that the rollout engine cannot adapt
let:
  excluded: "'worker.actor.model.lora.exclude_modules' if job.runs('easyr1') else 'actor_rollout_ref.model.exclude_modules'"
  targets: cfg[excluded.replace('exclude', 'target')]
  adapts_tower: actor.lora_rank and targets == 'all-linear' and not cfg[excluded] and actor.model.model_type.startswith('qwen') and actor.model.vision
  base_sync: job.runs('verl') and fired('log') and 'KeyError' in hit.text
title: >-
  {"With LoRA on, the engine does not know the names under which the base weights are synced" if base_sync else
  'The LoRA target modules do not suit the rollout engine'}
explanation: >-
  The engines apply LoRA only to the language model's linear layers, not to a vision tower, and not for every architecture.
  {'A wrapped layer keeps its weight under base_layer, and verl guesses which ones the engine wraps.' if base_sync else ''}
keys: >-
  ['actor_rollout_ref.model.target_modules', 'actor_rollout_ref.model.exclude_modules', 'actor_rollout_ref.rollout.load_format']
  if job.runs('verl') else ['worker.actor.model.lora.target_modules', excluded] if job.runs('easyr1') else []
priority: 1
supersedes:
  - engine-weights-mismatch
config:
  severity: warning
  title: LoRA adapts the vision tower too, and vLLM applies none of that part
  steps:
    - ask: Does the job adapt every linear layer of a vision model?
      when: (job.runs('easyr1') or job.runs('verl', '>=0.5,<0.7.1') and rollout.backend == 'vllm') and adapts_tower
log:
  severity: error
  signatures:
    - text: is unsupported LoRA weight
    - text: does not support LoRA yet
    - text: get_hidden_dim not implemented for
    - text: expected target modules in
      pattern: but received
    - text: KeyError
      pattern: \.base_layer\.(?:weight|bias)|'(?:model\.)?(?:embed_tokens|lm_head)\.weight'
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: If a plain weight is missing, was it sent to an engine that serves an adapter?
      when: "'KeyError' not in hit.text or 'base_layer' in hit.text or (actor.lora_rank and crash.passed_through(job, 'load_weights'))"
fixes:
  - title: Leave the vision tower out
    safety: changes-training
    when: otherwise(adapts_tower, False)
    set: {"cfg[excluded]": "'.*visual.*'"}
  - title: Let the engine load the base model itself
    safety: safe
    when: base_sync and 'dummy' in cfg.actor_rollout_ref.rollout.load_format
    set: {cfg.actor_rollout_ref.rollout.load_format: "'safetensors'"}
  - title: Merge the adapter into the weights that are sent
    safety: safe
    when: base_sync and (actor.backend == 'megatron' or job.runs('verl', '>=0.9'))
    tradeoff: Every sync then sends the whole model.
    set: {cfg.actor_rollout_ref.model.lora.merge: true}
  - title: List the target_modules, and exclude the rest
    safety: manual
    steps:
      - >-
        Use q_proj, k_proj, v_proj, o_proj, gate_proj, up_proj and down_proj as a list. For a vision model set exclude_modules
        to '.*visual.*'.
      - >-
        In verl, set rollout.load_format=safetensors, or merge the adapter before the sync with model.lora.merge=True
        where that key exists.
sources:
  - https://github.com/verl-project/verl/issues/6256
  - https://github.com/verl-project/verl/commit/19e5347f2
  - https://github.com/hiyouga/EasyR1/blob/main/examples/config.yaml
  - https://github.com/verl-project/verl/blob/main/docs/advance/ppo_lora.rst
  - https://github.com/verl-project/verl/pull/4836
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/lora/utils.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: visual.blocks.0.attn.qkv.weight is unsupported LoRA weight
  - fires: false
    framework: verl
    log: |
      WARNING Regarding multimodal models, vLLM currently only supports adding LoRA to language model
  - fires: warning
    framework: easyr1
    set: {worker.actor.model.lora.rank: 32, worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct}
    changes: {worker.actor.model.lora.exclude_modules: .*visual.*}
  - {fires: false, framework: easyr1, set: {worker.actor.model.lora.rank: 32}}
  - fires: error
    framework: verl
    base: megatron
    set: {actor_rollout_ref.model.lora.rank: 16}
    changes: {actor_rollout_ref.rollout.load_format: safetensors}
    log: &embedding |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/qwen3_moe.py", line 40, in load_weights
      KeyError: 'embed_tokens.weight'
  - {fires: false, framework: verl, base: megatron, log: *embedding}
  - {fires: warning, framework: verl, version: "0.6.1", set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct}}
