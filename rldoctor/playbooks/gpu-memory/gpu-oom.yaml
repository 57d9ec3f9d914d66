id: gpu-oom
summary: A GPU ran out of memory, and the log does not show in which phase
priority: -1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb, long-micro-batches]
follows: [colocated-on-one-gpu, colocated-server-stays-awake]
let:
  oom: gpu_oom.read_oom(job, hit)
title: "The {oom.device} ran out of memory{oom.request}"
explanation: >-
  The log does not show the phase, and each has its own remedy: the micro-batch or token budget for the activations and
  logits of the update and of the log-prob pass, the engine's share of the card for its KV cache, and offloading or more
  GPUs for the weights and optimizer state. The train batch size is never one.
keys: switches.keys(job, 'actor.update.micro_batch', 'actor.update.token_budget', 'rollout.memory_fraction')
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
    - ask: Is the phase unknown?
      when: oom.kind == 'unplaced'
      shows: "{gpu_oom.predicted(job, oom)}"
fixes:
  - title: "{plan.title}"
    safety: safe
    when: memory.estimate(job).gpu_verdict in ('oom', 'tight')
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "[each for each in memory.plans(job) if each.safe]"}
    changes: plan.changes
  - title: Let the rollout engine sleep while the trainer runs
    safety: safe
    when: rollout.pool == oom.role.pool and not rollout.sleeps
    tradeoff: Waking it adds seconds to each step.
    set: {rollout.sleeps: true}
  - title: Shard the weights too, with ZeRO stage 3
    safety: safe
    when: oom.is_small and actor.backend == 'deepspeed' and actor.zero_stage < 3
    tradeoff: Weights are gathered over the network for each layer.
    set: {actor.zero_stage: 3}
  - title: Lower the micro-batch or token budget of every pass
    safety: safe
    tradeoff: The passes run in more pieces, with the same result.
    changes: gpu_oom.halved_passes(job)
  - title: "Lower the update's micro-batch to {size}"
    safety: safe
    when: job.given.incomplete
    tradeoff: The pass runs in more pieces, with the same result.
    choose: {size: "gpu_oom.smaller(actor.update, oom)"}
    set: {actor.update.micro_batch: size}
  - title: "Lower the log-prob micro-batch to {size}"
    safety: safe
    when: job.given.incomplete
    tradeoff: The pass runs in more pieces, with the same result.
    choose: {size: "gpu_oom.smaller(actor.forward, oom)"}
    set: {actor.forward.micro_batch: size}
  - title: "Lower the engine's share of the card to {share}"
    safety: safe
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job)"}
    set: {rollout.memory_fraction: share}
  - title: Offload the trainer's weights and optimizer state while the engine runs
    safety: safe
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job)
  - title: Find the phase
    safety: manual
    steps: ["Pass the whole log, or the failing worker's from Ray's logs folder, with --log."]
sources:
  - https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst
examples:
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 2}
    log: "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.\n"
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: false
    framework: verl
    log: "OSError: the host is out of memory\n"
