id: gpu-oom-shared-card
summary: A GPU ran out of memory because other processes hold much of it
priority: -1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb, long-micro-batches]
follows: [gpu-held-by-other, gpu-shared-by-mistake, orphaned-workers, colocated-on-one-gpu, allocation-exceeds-cluster]
let:
  oom: gpu_oom.read_oom(job, hit)
  # The engine counts as awake too where the others hold about its whole share.
  awake: >-
    rollout.pool == oom.role.pool and (not rollout.sleeps or (hit.phase not in (None, 'start-up') and bool(oom.others and oom.total)
    and 0.8 < oom.others / oom.total / rollout.memory_fraction < 1.25))
title: >-
  Other processes held {str(round(oom.others)) + ' GiB' if oom.others else 'all'} of the {oom.device}'s
  {str(round(oom.total)) + ' GiB' if oom.total else 'memory'} when it ran out{crash.during(hit.phase)}
explanation: >-
  {'The process that failed was using only part of the card.' if oom.others else 'There was no room even for a context.'}
  {'A model that the reward function loads gets only what the trainer and the engine leave: run it on the CPU, or serve it
  from a GPU of its own.' if hit.phase == 'reward' and not otherwise(reward.present, False) else "It is occupied by an
  engine that does not sleep, another role or rank on the same GPU, a leftover of an earlier run, a retrieval server or
  someone else's job."}
keys: "['CUDA_VISIBLE_DEVICES'] if hit.phase == 'start-up' else switches.keys(job, 'rollout.sleeps', 'rollout.memory_fraction')"
log:
  severity: error
  signatures:
    - {text: out of memory}
    - {text: _STATUS_ALLOC_FAILED}
    - {text: OutOfMemoryError}
    - {text: Failed to CUDA calloc}
    - {text: Memory_Allocation_Failure}
    - {text: aclrtMallocPhysical}
  steps:
    - ask: Do other processes hold more than a quarter of the card, or leave no room for a context?
      when: oom.kind == 'held'
      shows: "{gpu_oom.predicted(job, oom)}"
fixes:
  - title: Let the rollout engine sleep while the trainer runs
    safety: safe
    when: rollout.pool == oom.role.pool and not rollout.sleeps
    tradeoff: Waking it adds seconds to each step.
    set: {rollout.sleeps: true}
  - title: "Lower the engine's share of the card to {share}{', as it seems not to release it' if rollout.sleeps else ''}"
    safety: safe
    when: awake
    hold: rollout.sleeps
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job, oom.asked)"}
    set: {rollout.memory_fraction: share}
  - title: Give the inference server GPUs of its own, or a smaller share of the card
    safety: manual
    when: job.runs('areal') and bool(oom.others)
    steps:
      - >-
        The holder is probably this job's own server: the local launcher reuses GPUs when the allocation asks for more
        than the node has. Fit the allocation to the node, or lower sglang.mem_fraction_static or vllm.gpu_memory_utilization.
  - title: Offload the roles that share the card from other processes
    safety: safe
    when: hit.phase != 'start-up' and any([role.own_process for role in job.trainers])
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job, oom.role)
  - title: Find out who holds the card
    safety: manual
    steps:
      - "Run {'npu-smi info' if oom.device == 'NPU' else 'nvidia-smi'} on that node while the job is down. rldoctor attach lists leftover Ray workers."
      - Stop what is there, or leave that card out of CUDA_VISIBLE_DEVICES before Ray starts.
      - If every worker of this job is on one card, check what sets the visible devices for them.
  - title: "Lower the update's micro-batch to {size}"
    safety: safe
    when: hit.phase == 'update' and otherwise(not oom.role.update.token_budget, True)
    tradeoff: The pass runs in more pieces, with the same result.
    choose: {size: "gpu_oom.smaller(oom.role.update, oom)"}
    set: {oom.role.update.micro_batch: size}
  - title: "Lower the update's token budget to {size}"
    safety: safe
    when: hit.phase == 'update' and otherwise(bool(oom.role.update.token_budget), True)
    tradeoff: The pass runs in more pieces, with the same result.
    choose: {size: "gpu_oom.smaller(oom.role.update, oom)"}
    set: {oom.role.update.token_budget: size}
  - title: "Lower the {oom.role}'s forward micro-batch to {size}"
    safety: safe
    when: hit.phase in ('log-prob', 'ref') and otherwise(not oom.role.forward.token_budget, True)
    tradeoff: The pass runs in more pieces, with the same result.
    choose: {size: "gpu_oom.smaller(oom.role.forward, oom)"}
    set: {oom.role.forward.micro_batch: size}
  - title: "Lower the {oom.role}'s forward token budget to {size}"
    safety: safe
    when: hit.phase in ('log-prob', 'ref') and otherwise(bool(oom.role.forward.token_budget), True)
    tradeoff: The pass runs in more pieces, with the same result.
    choose: {size: "gpu_oom.smaller(oom.role.forward, oom)"}
    set: {oom.role.forward.token_budget: size}
sources:
  - https://github.com/areal-project/AReaL/blob/main/docs/en/best_practices/handling_oom.md
  - https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.rollout.free_cache_engine: false}
    changes: {actor_rollout_ref.rollout.free_cache_engine: true}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 1.00 GiB is free. Including non-PyTorch memory, this process has 31.00 GiB memory in use. Of the allocated memory 28.00 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in init_model
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 1.00 GiB is free. Including non-PyTorch memory, this process has 5.00 GiB memory in use. Of the allocated memory 4.00 GiB is allocated by PyTorch, and 0.10 GiB is reserved by PyTorch but unallocated.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/single_controller/base/worker.py", line 100, in __init__
        File "/w/torch/cuda/__init__.py", line 100, in set_device
      RuntimeError: CUDA error: out of memory
  - fires: error
    framework: verl
    set: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.6}
    changes: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.5}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 9, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.15 GiB of which 1.00 GiB is free. Including non-PyTorch memory, this process has 31.00 GiB memory in use. Of the allocated memory 29.00 GiB is allocated by PyTorch, and 1.00 GiB is reserved by PyTorch but unallocated.
