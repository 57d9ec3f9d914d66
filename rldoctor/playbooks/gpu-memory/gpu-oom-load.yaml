id: gpu-oom-load
summary: A GPU ran out of memory while the models were loaded
priority: -1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb, long-micro-batches]
follows: [colocated-on-one-gpu, colocated-server-stays-awake]
let:
  oom: gpu_oom.read_oom(job, hit)
  fault: oom_releases.known(job, oom)
  resuming: oom.inside('load_checkpoint|load_ckpt')
title: "The {oom.device} ran out of memory while loading the {'checkpoint to resume from' if resuming else 'models'}{oom.request}"
explanation: >-
  {'Each GPU loads the whole model before it is sharded.' if otherwise(oom.role.loads_whole, False) else 'Resuming puts
  the weights and optimizer state of the checkpoint on the card, beside the engine and the state that is already there.'
  if resuming else 'The model weights and optimizer state of the roles that share the card need more GPUs, more sharding
  (ZeRO, or tensor, pipeline and expert parallelism) or offloading. ' + ('Megatron allocates its gradient
  buffers as it builds the model.' if gpu_oom.on_megatron(job) else otherwise(memory.copies_sentence(oom.role), '') or
  ('FSDP keeps trained weights in fp32 unless told otherwise.' if otherwise(oom.role.weights_dtype == 'fp32', job.runs('verl')) else ''))} No batch has run yet, so no batch size or length changes this.
  {fault.sentence if fault else ''}
keys: "memory.state_keys(job, oom.role) + switches.keys(job, 'actor.loads_whole', 'actor.tp', 'actor.pp', 'actor.ep')"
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
    - ask: Did it run out before the first step?
      when: oom.kind == 'load'
      shows: "{gpu_oom.predicted(job, oom)}"
fixes:
  - title: "Upgrade to {fault.framework} {fault.mended_in} or later"
    safety: manual
    when: bool(fault and fault.shown)
  - title: Load the model on the CPU and shard it from there
    safety: safe
    when: otherwise(actor.loads_whole, job.runs('areal'))
    tradeoff: Start-up is slower.
    set: {actor.loads_whole: false}
  - title: "{plan.title}"
    safety: safe
    when: gpu_oom.foreseen(job, oom)
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "gpu_oom.plans(job, oom)"}
    changes: plan.changes
  - title: Store the weights in bf16
    safety: changes-training
    when: oom.role.lora_rank > 0
    tradeoff: The model state halves, and its numbers are less exact.
    changes: memory.in_bf16(oom.role)
  - title: Let the rollout engine sleep while the trainer runs
    safety: safe
    when: rollout.pool == oom.role.pool and not rollout.sleeps
    tradeoff: Waking it adds seconds to each step.
    set: {rollout.sleeps: true}
  - title: "Lower the engine's share of the card to {share}"
    safety: safe
    when: rollout.pool == oom.role.pool and not rollout.sleeps
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job, oom.asked)"}
    set: {rollout.memory_fraction: share}
  - title: Offload the trainer's weights and optimizer state between phases
    safety: safe
    when: resuming
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job)
  - title: "Lower the engine's share of the card to {share}"
    safety: safe
    when: resuming and rollout.pool == actor.pool
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job, oom.asked)"}
    set: {rollout.memory_fraction: share}
  - title: Shard the weights too, with ZeRO stage 3
    safety: safe
    when: oom.role.backend == 'deepspeed' and otherwise(actor.zero_stage < 3, True)
    tradeoff: Weights are gathered over the network for each layer.
    set: {actor.zero_stage: 3}
  - title: Shard over all GPUs
    safety: safe
    when: bool(oom.role.shard_size)
    tradeoff: Weights are gathered from more GPUs.
    set: {oom.role.shard_size: null}
  - title: Split the model over more GPUs
    safety: safe
    tradeoff: Each layer waits for more GPUs.
    choose: {split: "gpu_oom.wider(job, oom.role, 'ep', 'tp', 'pp')"}
    changes: split
  - title: Keep the optimizer on the CPU
    safety: safe
    when: not oom.role.cpu_optimizer
    tradeoff: Its state moves to host RAM, and its step is slower.
    set: {oom.role.cpu_optimizer: true}
  - title: Offload the trainer's weights and optimizer state between phases
    safety: safe
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job)
  - title: Store the weights in bf16
    safety: changes-training
    tradeoff: The model state halves, and its numbers are less exact.
    changes: memory.in_bf16(oom.role)
  - title: Keep weights and optimizer state on the host, and copy layers in as needed
    safety: safe
    when: not oom.role.cpu_offload
    tradeoff: It takes host RAM, and each pass is much slower.
    set: {oom.role.cpu_offload: true}
  - title: Split the model over more GPUs, with Megatron's parallel sizes
    safety: manual
    when: job.given.incomplete and gpu_oom.on_megatron(job)
    steps: ["Raise one of {switches.keys(job, 'actor.tp', 'actor.pp', 'actor.ep')}; the last is for a MoE model."]
  - title: Run it on more GPUs
    safety: manual
    steps: ["Raise {otherwise(memory.gpu_keys(job), '') or 'the GPU count'}. rldoctor fit says how many would do."]
  - title: "Upgrade to {fault.framework} {fault.mended_in} or later"
    safety: manual
    when: bool(fault)
sources:
  - https://github.com/areal-project/AReaL/blob/main/docs/en/best_practices/handling_oom.md
  - https://github.com/verl-project/verl/blob/main/docs/perf/device_tuning.rst
examples:
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/w/openrlhf/trainer/ray/ppo_actor.py", line 100, in init_model_from_pretrained
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 14.19 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in init_model
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: easyr1
    set: {worker.actor.fsdp.enable_rank0_init: false}
    changes: {worker.actor.fsdp.enable_rank0_init: true}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in init_model
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 0.50 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
