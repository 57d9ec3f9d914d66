id: gpu-oom-log-prob
summary: A GPU ran out of memory in a forward pass for log-probs, values or rewards
priority: -1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb, long-micro-batches]
follows: [colocated-on-one-gpu, colocated-server-stays-awake]
let:
  oom: gpu_oom.read_oom(job, hit)
  fault: oom_releases.known(job, oom)
  cause: oom_causes.of_pass(job, oom)
title: "The {oom.device} ran out of memory{crash.during(hit.phase)}{oom.request}"
explanation: "{oom_releases.explained(fault, cause.explanation)}"
keys: oom_releases.blamed(fault, cause.keys)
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
    - ask: Did it run out in a pass without gradients?
      when: oom.kind == 'forward'
      shows: "{gpu_oom.predicted(job, oom)}"
fixes:
  - title: "Upgrade to {fault.framework} {fault.mended_in} or later"
    safety: manual
    when: bool(fault and fault.shown)
  - title: "{fault.detour.title}"
    safety: changes-training
    when: bool(fault and fault.detour)
    tradeoff: "{fault.detour.tradeoff}"
    changes: oom_releases.avoiding(job, fault)
  - title: Shard the weights too, with ZeRO stage 3
    safety: safe
    when: cause.name == 'copies'
    tradeoff: Weights are gathered over the network for each layer.
    set: {actor.zero_stage: 3}
  - title: Give each model GPUs of its own, with train_ppo_ray
    safety: manual
    when: cause.name == 'copies' and job.runs('openrlhf') and critic.present and critic.pool == actor.pool and not critic.own_process
    steps: ["openrlhf.cli.train_ppo keeps the actor, critic, reference and reward model on every GPU."]
  - title: Replace eager attention with a fused kernel
    safety: safe
    when: cause.name == 'attention'
    changes: memory.without_eager_attention(oom.role)
  - title: "{plan.title}"
    safety: safe
    when: gpu_oom.foreseen(job, oom)
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "gpu_oom.plans(job, oom)"}
    changes: plan.changes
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
  - title: Offload the optimizer state between updates
    safety: safe
    when: cause.name == 'state' and oom.role.trains and not oom.role.offload_optimizer
    tradeoff: It takes host RAM, and seconds of each step.
    set: {oom.role.offload_optimizer: true}
  - title: Offload the other roles while this one runs
    safety: safe
    when: cause.name == 'state'
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job, oom.role)
  - title: "Lower the {oom.role}'s forward micro-batch to {size}"
    safety: safe
    when: otherwise(not oom.role.forward.token_budget, True)
    tradeoff: The pass runs in more pieces, with the same result.
    choose: {size: "gpu_oom.smaller(oom.role.forward, oom)"}
    set: {oom.role.forward.micro_batch: size}
    changes: gpu_oom.later_passes(job, oom, size)
  - title: Cut micro-batches by tokens, as this verl puts all rollout.n samples of a prompt into one
    safety: safe
    when: gpu_oom.by_tokens(oom.role.forward)
    tradeoff: The pass runs in more pieces.
    changes: gpu_oom.by_tokens(oom.role.forward)
  - title: "Lower the {oom.role}'s forward token budget to {size}"
    safety: safe
    when: otherwise(bool(oom.role.forward.token_budget), True)
    tradeoff: The pass runs in more pieces, with the same result.
    choose: {size: "gpu_oom.smaller(oom.role.forward, oom)"}
    set: {oom.role.forward.token_budget: size}
    changes: gpu_oom.later_passes(job, oom, size)
  - title: "Scale images down to {pixels} pixels"
    safety: changes-training
    when: cause.name == 'images' and otherwise((lengths.image_pixels or 0) > 2**19, True)
    tradeoff: The model sees less detail.
    choose: {pixels: "[min(2**20, lengths.image_pixels // 2)]"}
    set: {lengths.image_pixels: pixels}
  - title: Compute the entropy in chunks
    safety: safe
    when: oom.inside('entropy') and not oom.role.chunked_entropy and oom.role.packed and not gpu_oom.on_megatron(job)
    set: {oom.role.chunked_entropy: true}
  - title: Remove the padding from micro-batches
    safety: safe
    when: not oom.role.packed and not otherwise(oom.role.model.linear, None)
    set: {oom.role.packed: true}
  - title: Offload the optimizer state between updates
    safety: safe
    when: oom.is_small and oom.role.trains and not oom.role.offload_optimizer
    tradeoff: It takes host RAM, and seconds of each step.
    set: {oom.role.offload_optimizer: true}
  - &split
    title: Split each sequence over more GPUs
    safety: safe
    when: oom.role.sp == 1
    tradeoff: Each attention layer exchanges tokens between GPUs.
    choose: {split: "gpu_oom.split_sequences(job, oom.batch_pass)"}
    changes: split
  - title: Compute log-probs with the fused head, which never holds all logits
    safety: safe
    when: oom.role.name in ('actor', 'ref') and not oom.role.fused_logits
    tradeoff: The model must support the fused kernels.
    set: {oom.role.fused_logits: true}
  - {<<: *split, when: true}
  - title: Offload the other roles while this one runs
    safety: safe
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job, oom.role)
  - title: Offload the optimizer state between updates
    safety: safe
    when: oom.role.trains and not oom.role.offload_optimizer
    tradeoff: It takes host RAM, and seconds of each step.
    set: {oom.role.offload_optimizer: true}
  - title: Run it on more GPUs
    safety: manual
    steps: ["Raise {otherwise(memory.gpu_keys(job), '') or 'the GPU count'}. rldoctor fit says how many would do."]
  - title: Halve the longest response
    safety: changes-training
    when: lengths.response >= 2048
    tradeoff: Longer responses are cut off.
    set: {lengths.response: lengths.response // 2}
  - title: "Upgrade to {fault.framework} {fault.mended_in} or later"
    safety: manual
    when: bool(fault)
sources:
  - https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst
  - https://github.com/verl-project/verl/issues/2828
examples:
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: 4}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in compute_log_prob
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu: 2}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in compute_ref_log_prob
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 37.09 GiB. GPU 0 has a total capacity of 79.11 GiB of which 30.00 GiB is free. Including non-PyTorch memory, this process has 49.00 GiB memory in use. Of the allocated memory 45.00 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: easyr1
    changes: {worker.actor.micro_batch_size_per_device_for_experience: 2}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in compute_log_prob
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
    set: {data.max_pixels: 12845056, worker.actor.micro_batch_size_per_device_for_experience: 1, worker.actor.micro_batch_size_per_device_for_update: 1}
    changes: {data.max_pixels: 1048576}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in compute_log_prob
        File "/w/transformers/models/qwen2_5_vl/modeling_qwen2_5_vl.py", line 100, in forward
          embeds = self.visual(pixel_values)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 120.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: openrlhf
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/openrlhf/trainer/ray/launcher.py", line 100, in execute_batch
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 52.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
