id: lora-first-sync
summary: LoRA on an engine that starts with dummy weights fails in the first sync of some verl releases
frameworks: {verl: ""}
let:
  # A build before 0.6.0, whose default is still dummy_dtensor, may start its server from the model's files.
  served: >-
    job.runs('verl', '==0.6.0') and verl.setup(job).serves_rollouts and not verl.setup(job).rollout_pool
    and job.schema.defaults['actor_rollout_ref.rollout.load_format'] == 'dummy'
  megabytes: ceil(actor.model.vocab * actor.model.hidden * (4 if actor.weights_dtype == 'fp32' else 2) / 1048576)
  oversized: >-
    job.runs('verl', '>=0.8') and actor.lora_rank > 0 and not cfg.actor_rollout_ref.model.lora.merge and not verl.setup(job).rollout_pool
    and megabytes > cfg.actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes
  bucket: "'list assignment' in hit.text if fired('log') else job.runs('verl', '>=0.8')"
  oldest: "'torch.device' in hit.text if fired('log') else job.runs('verl', '==0.4.0')"
title: LoRA fails in the first weight sync, because the engine starts with dummy weights
explanation: >-
  With a dummy load_format, the first sync sends the base model and no adapter.
  {'That path has a bug in verl 0.4.0.' if oldest else
  'It is sent from the CPU, and an embedding larger than the weight-sync bucket is then taken for a GPU tensor.' if bucket else
  'Before 0.6.1 the async server asks for the adapter all the same, by a placeholder path.'}
keys: "['actor_rollout_ref.rollout.load_format', 'actor_rollout_ref.model.lora_rank']"
priority: 3
config:
  severity: >-
    'error' if not oversized else 'note' if actor.model.vocab * actor.model.hidden * 2 / 1048576
    <= cfg.actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes else 'warning'
  steps:
    - ask: Is it LoRA in one of those releases?
      when: oversized or (job.runs('verl', '>=0.4,<0.6.1') and actor.lora_rank > 0 and (job.runs('verl', '==0.4.0') or served))
    - ask: Does vLLM start with dummy weights?
      when: >-
        rollout.backend == 'vllm' and actor.backend in ('fsdp', 'fsdp2') and 'dummy' in cfg.actor_rollout_ref.rollout.load_format
        and not cfg.actor_rollout_ref.rollout.layered_summon
log:
  severity: error
  signatures:
    - {text: "argument of type 'torch.device' is not iterable"}
    - {text: simon_lora_path, pattern: 'No such file|No adapter found|not a valid|NotFound'}
    - {text: list assignment index out of range}
  steps:
    - ask: Does LoRA run on dummy weights?
      when: >-
        otherwise(actor.lora_rank > 0 and 'dummy' in cfg.actor_rollout_ref.rollout.load_format, True)
        and ('simon' in hit.text or crash.passed_through(job, 'rebuild_ipc' if 'list assignment' in hit.text else 'lora'))
fixes:
  - title: Let the engine load the base model itself
    safety: safe
    set: {cfg.actor_rollout_ref.rollout.load_format: "'safetensors'"}
  - {title: "Upgrade to verl {'0.4.1' if oldest else '0.6.1'} or later", safety: manual, when: not bucket}
  - title: Make the bucket hold the embedding
    safety: safe
    when: bucket
    set: {cfg.actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes: "arithmetic.round_up(megabytes, 512)"}
sources: ["https://github.com/verl-project/verl/commit/f8df864d5", "https://github.com/verl-project/verl/commit/4576678f0", "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/rollout/vllm_rollout/bucketed_weight_transfer.py"]
examples:
  - {fires: error, framework: verl, version: 0.4.0, set: {actor_rollout_ref.model.lora_rank: 8}, changes: {actor_rollout_ref.rollout.load_format: safetensors}}
  - {fires: error, framework: verl, version: 0.6.0, set: {actor_rollout_ref.model.lora_rank: 8, actor_rollout_ref.rollout.mode: async}}
  - {fires: false, framework: verl, version: 0.6.0, set: {actor_rollout_ref.model.lora_rank: 8}}
  - {fires: false, framework: verl, version: 0.4.1, set: {actor_rollout_ref.model.lora_rank: 8}}
  - fires: error
    framework: verl
    version: 0.4.0
    set: {actor_rollout_ref.model.lora_rank: 32}
    changes: {actor_rollout_ref.rollout.load_format: safetensors}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/sharding_manager/fsdp_vllm.py", line 40, in __collect_lora_params
      TypeError: argument of type 'torch.device' is not iterable
  - {fires: error, framework: verl, version: 0.6.0, set: {actor_rollout_ref.model.lora_rank: 32}, log: "ValueError: Loading lora 123 failed: No adapter found for simon_lora_path\n"}
  - {fires: false, framework: verl, log: "TypeError: argument of type 'torch.device' is not iterable\n"}
  - {fires: note, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.path: Qwen/Qwen3.5-27B}, changes: {actor_rollout_ref.rollout.load_format: safetensors}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.path: Qwen/Qwen2.5-3B-Instruct}}
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.path: /models/own}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/rollout/vllm_rollout/bucketed_weight_transfer.py", line 51, in rebuild_ipc
      IndexError: list assignment index out of range
