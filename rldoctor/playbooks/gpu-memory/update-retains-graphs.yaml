id: update-retains-graphs
summary: verl's engine workers before 0.9 keep each micro-batch's outputs until the mini-batch ends
frameworks: {verl: ">=0.7,<0.9"}
priority: 4
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb, long-micro-batches]
let:
  tokens: actor.mini_batch * lengths.total / actor.gpus
  retained: tokens * actor.model.hidden * 4 / 1073741824
  engine: crash.passed_through(job, 'engine/fsdp/') or otherwise(job.runs('verl', '>=0.8') and actor.backend in ('fsdp', 'fsdp2'), False)
title: "The update ran out of GPU memory, which grows with each micro-batch in this verl"
explanation: >-
  The FSDP engine retains every micro-batch's outputs with their autograd graph until the mini-batch ends. {"With LoRA
  that pins the embedding's output each time. " if actor.lora_rank else ''}So memory follows the mini-batch, here
  {actor.mini_batch:,} sequences, and no token budget, sequence parallelism or offloading changes it.
keys: switches.keys(job, 'actor.mini_batch', 'batch.samples_per_prompt')
config:
  severity: warning
  title: With LoRA this verl keeps up to {retained:.0f} GiB on each GPU by the end of a mini-batch
  steps:
    - ask: Does the FSDP engine train a LoRA adapter with gradient checkpointing?
      when: >-
        actor.lora_rank and actor.backend in ('fsdp', 'fsdp2') and actor.gradient_checkpointing and verl.setup(job).engine_workers
    - ask: Would sequences of half the longest length fill the card with embedding outputs and their gradients?
      when: retained / 2 > otherwise(hardware.gpu_gib, 80) and not memory.has_run(job)
    - ask: Does the job fit apart from that?
      when: otherwise(memory.estimate(job).gpu_verdict != 'oom', True)
log:
  severity: error
  signatures:
    - {text: out of memory}
    - {text: HSA_STATUS_ERROR_OUT_OF_RESOURCES}
  steps:
    - ask: Did it run out in the FSDP engine's update?
      when: crash.explains(job, hit) and gpu_oom.read_oom(job, hit).kind == 'update' and engine
    - ask: Has a rank over 100,000 tokens of a mini-batch with LoRA, or a million while one micro-batch fits with ease?
      when: tokens > 1e5 if actor.lora_rank else tokens > 1e6 and gpu_oom.far_below(job, gpu_oom.read_oom(job, hit))
fixes:
  - {title: "Upgrade to verl 0.9, which drops the outputs", safety: manual}
  - title: Cut the mini-batch to {size:,} sequences
    safety: changes-training
    hold: not fired('log')
    tradeoff: Each step makes more updates.
    choose: {size: "[actor.mini_batch // parts for parts in [2, 4, 8, 16]]"}
    set: {actor.mini_batch: size}
sources: ["https://github.com/verl-project/verl/pull/6699", "https://github.com/verl-project/verl/pull/6984"]
examples:
  - {fires: warning, framework: verl, version: 0.8.0, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.path: Qwen/Qwen3-8B, data.train_batch_size: 512, actor_rollout_ref.actor.ppo_mini_batch_size: 512, actor_rollout_ref.rollout.n: 16, data.max_response_length: 16384}}
  - {fires: false, framework: verl, version: 0.8.0, set: {actor_rollout_ref.model.lora_rank: 32}}
  - fires: error
    framework: verl
    version: 0.8.0
    set: {actor_rollout_ref.model.lora_rank: 32, data.max_response_length: 16384}
    log: &log |
      Traceback (most recent call last):
        File "/w/verl/workers/engine_workers.py", line 1, in update_actor
        File "/w/verl/workers/engine/fsdp/transformer_impl.py", line 1, in forward_backward_batch
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  - {fires: false, framework: verl, version: 0.8.0, log: *log}
  - fires: error
    framework: verl
    version: 0.8.0
    set: &long {data.max_response_length: 16384, actor_rollout_ref.rollout.n: 32, actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1}
    options: {gpu: MI300X-192GB}
    log: *log
  - {fires: false, framework: verl, version: 0.8.0, set: *long, options: {gpu: A100-40GB}, log: *log}
