id: gpu-oom-rollout
summary: The rollout engine ran out of GPU memory as it started or generated
priority: -1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb, long-micro-batches]
follows: [generation-without-engine, colocated-on-one-gpu, colocated-server-stays-awake]
let:
  oom: gpu_oom.read_oom(job, hit)
  fault: oom_releases.known(job, oom)
  loading: oom.inside('load_model|create_weights')
  profiling: oom.inside('profile_run')
  capturing: oom.inside('capture|cuda_graph')
  generating: hit.phase == 'rollout'
  engineless: job.runs('openrlhf') and (oom.inside('transformers/generation/') or otherwise(not rollout.present, False))
  sequences: rollout.max_sequences or 256
  tokens: 8192 if rollout.chunked_prefill else rollout.context_length
title: "{'Generation in the actor' if engineless else 'The rollout engine'} ran out of {oom.device} memory{crash.during(hit.phase)}{oom.request}"
explanation: >-
  {'With no vLLM engine, transformers generates a whole rollout micro-batch beside the model state.' if engineless else
  'Its weights do not fit beside what is already on the card, so each engine needs a larger tensor parallel size.' if
  loading else 'vLLM profiles with the most and largest images or videos that a prompt may hold, and the vision encoder
  does not fit them.' if profiling and oom.in_vision else 'vLLM profiles with a full step of max_num_batched_tokens and
  max_num_seqs, and that does not fit.' if profiling or oom.inside('_dummy_sampler_run') else 'CUDA graph capture takes memory beyond the share of the engine,
  which the KV cache has filled.' if capturing else 'The KV cache fills the share of the engine, and sampling and images
  need headroom beyond it, more with more concurrent requests. A smaller share leaves them that.'} No training batch size
  changes this.
  {fault.sentence if fault else ''}
keys: >-
  switches.keys(job, 'actor.forward.micro_batch') if engineless else switches.keys(job, 'rollout.tp') if loading else
  switches.keys(job, 'rollout.batched_tokens' if profiling else 'rollout.memory_fraction', 'rollout.max_sequences')
  + switches.keys(job, 'rollout.eager') * capturing
  + switches.keys(job, 'lengths.images', 'lengths.image_pixels') * oom.in_vision
log:
  severity: error
  signatures:
    - {text: out of memory}
    - {text: _STATUS_ALLOC_FAILED}
    - {text: OutOfMemoryError}
    - {text: Failed to CUDA calloc}
    - {text: HSA_STATUS_ERROR_OUT_OF_RESOURCES}
    - {text: Memory_Allocation_Failure}
    - {text: aclrtMallocPhysical}
  steps:
    - ask: Did it run out inside the engine?
      when: oom.kind == 'engine'
      shows: "{gpu_oom.predicted(job, oom)}"
fixes:
  - title: Generate {actor.forward.micro_batch // 2} sequences at a time
    safety: safe
    when: engineless and otherwise(actor.forward.micro_batch > 1, True)
    tradeoff: With no engine, transformers generates one rollout micro-batch at once. Smaller ones are slower.
    set: {actor.forward.micro_batch: actor.forward.micro_batch // 2}
  - title: "{plan.title}"
    safety: safe
    when: gpu_oom.foreseen(job, oom)
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "[each for each in memory.plans(job) if each.safe]"}
    changes: plan.changes
  - title: "Spread each engine over {size} GPUs"
    safety: safe
    when: loading
    tradeoff: There are fewer, wider engines.
    choose: {size: gpu_oom.wider_engines(job)}
    set: {rollout.tp: size}
  - title: "Decode at most {sequences // 4} sequences at once"
    safety: safe
    when: oom.inside('_dummy_sampler_run') and otherwise(sequences >= 256, True)
    tradeoff: Large batches wait in the queue.
    set: {rollout.max_sequences: sequences // 4}
  - title: "Allow {lengths.images // 2} images in a prompt"
    safety: changes-training
    when: profiling and oom.in_vision and (lengths.images or 0) > 4
    tradeoff: A prompt with more is refused.
    set: {lengths.images: lengths.images // 2}
  - title: "Lower the tokens of one scheduler step to {tokens}"
    safety: safe
    when: profiling and rollout.batched_tokens > tokens
    tradeoff: Long prompts are read in more steps.
    set: {rollout.batched_tokens: tokens}
  - title: "Lower the engine's share of the card to {share}"
    safety: safe
    when: not (loading or profiling or engineless)
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job, oom.asked)"}
    set: {rollout.memory_fraction: share}
  - title: Turn CUDA graphs off
    safety: safe
    when: capturing and not otherwise(rollout.eager, False) and not (job.runs('verl', '<0.6') and oom.inside('sglang'))
    tradeoff: Decoding is slower.
    set: {rollout.eager: true}
  - title: "Run at most {count} rollouts at once"
    safety: safe
    when: generating and job.runs('areal')
    tradeoff: Fewer requests keep the servers less busy.
    choose: {count: "[max(1, (cfg.rollout.max_concurrent_rollouts or batch.prompts) // 2)]"}
    set: {cfg.rollout.max_concurrent_rollouts: count}
  - title: "Decode at most {count} sequences at once"
    safety: safe
    when: generating and not job.runs('areal') and (oom.in_vision or not otherwise(gpu_oom.resident_roles(job), False))
    tradeoff: Further ones wait in the queue.
    choose: {count: "[count for count in [min(64 if oom.in_vision else 256, sequences // 2)] if count]"}
    set: {rollout.max_sequences: count}
  - title: Offload the trainer's weights and optimizer state while the engine runs
    safety: safe
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job)
  - title: "Scale images down to {pixels} pixels"
    safety: changes-training
    when: oom.in_vision and otherwise((lengths.image_pixels or 0) > 2**19, True)
    tradeoff: The model sees less detail.
    choose: {pixels: "[min(2**20, lengths.image_pixels // 2)]"}
    set: {lengths.image_pixels: pixels}
  - title: "Spread each engine over {size} GPUs"
    safety: safe
    tradeoff: There are fewer, wider engines.
    choose: {size: gpu_oom.wider_engines(job)}
    set: {rollout.tp: size}
  - title: Lower the number of rollouts that run at once
    safety: manual
    steps: ["Lower {otherwise(key(rollout.max_sequences), 'the limit on concurrent requests')}. With images, lower their number or size too."]
  - title: "Upgrade to {fault.framework} {fault.mended_in} or later"
    safety: manual
    when: bool(fault)
sources:
  - https://github.com/verl-project/verl/issues/5003
  - https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst
  - https://github.com/areal-project/AReaL/blob/main/docs/en/best_practices/handling_oom.md
examples:
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.5}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in generate_sequences
        File "/v/site-packages/vllm/v1/sample/sampler.py", line 100, in forward
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.32 GiB. GPU 0 has a total capacity of 79.11 GiB of which 1.00 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 4}
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/v1/worker/gpu_worker.py", line 100, in load_model
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 260.00 MiB. GPU 0 has a total capacity of 79.11 GiB of which 20.00 MiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: areal
    changes: {sglang.mem_fraction_static: 0.7}
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/sglang/srt/managers/scheduler.py", line 100, in event_loop_overlap
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.32 GiB. GPU 0 has a total capacity of 79.11 GiB of which 1.00 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: easyr1
    set: {worker.rollout.limit_images: 32}
    changes: {worker.rollout.limit_images: 16}
    log: |
      Traceback (most recent call last):
        File "/w/vllm/v1/worker/gpu_model_runner.py", line 100, in profile_run
          outputs = self.model.get_multimodal_embeddings(
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/site-packages/vllm/v1/sample/sampler.py", line 100, in compute_logprobs
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.20 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: verl
    version: 0.5.0
    changes: {actor_rollout_ref.rollout.engine_kwargs.vllm.max_num_seqs: 64}
    log: |
      Traceback (most recent call last):
        File "/w/vllm/v1/worker/gpu_model_runner.py", line 100, in _dummy_sampler_run
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: openrlhf
    base: ppo
    version: 0.5.7
    set: {vllm_num_engines: 0, zero_stage: 2}
    changes: {micro_rollout_batch_size: 2}
    log: |
      Traceback (most recent call last):
        File "/openrlhf/openrlhf/models/actor.py", line 130, in generate
        File "/venv/site-packages/transformers/generation/utils.py", line 2215, in generate
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.15 GiB of which 1.15 GiB is free.
