id: weight-bucket
summary: The model's largest weight does not fit the bucket in which weights reach vLLM
frameworks: {verl: ">=0.7"}
let:
  own: "'actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes'"
  bucket: own if job.runs('verl', '>=0.7.1') else own.replace('.checkpoint_engine', '')
  width: otherwise(4 if hit.dtype == 'float32' else 2, verl.weight_bytes_sent(job))
  elements: otherwise(hit.rows * hit.columns, actor.model.vocab * actor.model.hidden)
  megabytes: ceil(elements * width / 1048576)
title: "The {megabytes} MB embedding does not fit the weight-sync bucket"
explanation: >-
  {'Through shared memory, as on an Ascend driver without IPC, or through HCCL, each weight is sent' if job.runs('verl', '>=0.8')
  else 'This release sends each weight to vLLM'} whole. From 0.7.1 the bucket's size is
  rollout.checkpoint_engine.update_weights_bucket_megabytes; the key that the error message names does not exist.
priority: -1
config:
  severity: "'error' if width == 2 else 'warning' if len(job.choice.candidates) == 1 else 'note'"
  stops_at: start-up
  steps:
    - ask: Does anything point to this release?
      when: job.runs('verl', '==0.7.1') and len(job.choice.candidates) <= 3 and not otherwise(job.log.step_reached, 0)
    - ask: Is the embedding larger than the bucket?
      when: >-
        rollout.backend == 'vllm' and not actor.lora_rank
        and megabytes > cfg.actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes
log:
  severity: error
  signatures:
    - {text: is too large to fit in the bucket, pattern: '\[(?P<rows>\d+), (?P<columns>\d+)\]\), torch\.(?P<dtype>\w+)'}
fixes:
  - title: "Raise the bucket to {arithmetic.round_up(megabytes, 512)} MB"
    safety: safe
    tradeoff: Trainer and engine each hold a bucket on the GPU during a sync.
    set: {"cfg[bucket]": "arithmetic.round_up(megabytes, 512)"}
sources:
  - "https://github.com/verl-project/verl/blob/v0.7.1/verl/workers/rollout/vllm_rollout/bucketed_weight_transfer.py"
examples:
  - {fires: error, framework: verl, base: megatron, version: "0.7.1", set: {actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes: 512}}
  - {fires: false, framework: verl, version: "0.7.1", base: megatron}
  - {fires: false, framework: verl, base: megatron, set: {actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes: 512}}
  - fires: error
    framework: verl
    log: "AssertionError: Weight model.embed_tokens.weight(torch.Size([151936, 4096]), torch.float32) is too large to fit in the bucket.\n"
    changes: {actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes: 2560}
