id: gpu-oom-weight-sync
summary: A GPU ran out of memory while weights were sent to the rollout engine
priority: -1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb, long-micro-batches, weight-update-request-failed]
let:
  oom: gpu_oom.read_oom(job, hit)
  fault: oom_releases.known(job, oom)
  cache_asleep: job.runs('verl', '>=0.6') and not oom.inside('checkpoint_engine') and otherwise(rollout.sleeps and rollout.pool == actor.pool, False)
  receiving: "'update parameter online' in hit.text"
title: "The {oom.device} ran out of memory during the weight sync{oom.request}"
explanation: >-
  {fault.sentence if fault and fault.shown else "SGLang allocates a receive buffer for every tensor of a call, beside its weights and cache." if receiving else
  "The trainer's weights and optimizer state, its state dict or a gathered copy of some weights, the transfer buffers
  and the engine's weights are on the card at once in a weight update."} No batch
  size changes this. {"Nor does the engine's share, as its cache wakes only after the sync." if cache_asleep else ''}
  {fault.sentence if fault and not fault.shown else ''}
keys: >-
  oom_releases.blamed(fault, switches.keys(job, 'rollout.tp') + switches.keys(job, 'rollout.memory_fraction') * (not cache_asleep)
  + switches.keys(job, 'actor.offload_params', 'actor.offload_optimizer') * (not receiving))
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
    - ask: Did it run out in the weight sync?
      when: oom.kind == 'weight-sync'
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
  - title: "{plan.title}"
    safety: safe
    when: gpu_oom.foreseen(job, oom)
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "[each for each in memory.plans(job) if each.safe]"}
    changes: plan.changes
  - title: Offload the trainer's weights and optimizer state while the engine runs
    safety: safe
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job)
  - title: Send weights in buckets of 512 MB
    safety: safe
    when: >-
      job.runs('verl', '>=0.9' if oom.inside('hccl') else '>=0.8') and oom.raised_in('[nh]ccl_checkpoint_engine')
      and cfg.actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes > 512
    tradeoff: Each side holds two buckets during a sync, and smaller ones take more calls.
    set: {cfg.actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes: 512}
  - title: Send fewer tensors in each call
    safety: manual
    when: receiving and job.runs('trinity')
    steps: ["Lower explorer.rollout_model.weight_sync_buffer_size. A build without that key sends all at once: upgrade to 0.6."]
  - title: "Lower the engine's share of the card to {share}"
    safety: safe
    when: not cache_asleep
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job, oom.asked)"}
    set: {rollout.memory_fraction: share}
  - title: "Spread each engine over {size} GPUs"
    safety: safe
    tradeoff: There are fewer, wider engines.
    choose: {size: gpu_oom.wider_engines(job)}
    set: {rollout.tp: size}
  - title: Split the trainer's weights over more GPUs
    safety: safe
    when: not receiving
    tradeoff: The update communicates more.
    choose: {split: "gpu_oom.wider(job, actor, 'ep', 'pp', 'tp')"}
    changes: split
  - title: Send weights in buckets of 2 GiB
    safety: safe
    when: job.runs('verl') and cfg.actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes > 2048
    tradeoff: The sync makes more calls.
    set: {cfg.actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes: 2048}
  - title: Send weights through the disk
    safety: safe
    when: job.runs('areal') and cfg.actor.weight_update_mode != 'disk'
    tradeoff: It is slower, and cluster.fileroot must be shared by all nodes.
    set: {cfg.actor.weight_update_mode: "'disk'"}
  - title: Sync through checkpoints
    safety: safe
    when: job.runs('trinity') and cfg.synchronizer.sync_method == 'nccl' and cfg.mode == 'both'
    tradeoff: It is slower, and the checkpoint folder must be shared by all nodes.
    set: {cfg.synchronizer.sync_method: "'checkpoint'"}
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
  - https://github.com/verl-project/verl/blob/v0.8.0/verl/workers/engine_workers.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/common/models/sglang_model.py
  - https://github.com/areal-project/AReaL/blob/main/docs/en/best_practices/handling_oom.md
  - https://github.com/verl-project/verl/blob/v0.4.0/verl/workers/sharding_manager/fsdp_vllm.py
examples:
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.actor.fsdp_config.param_offload: true, actor_rollout_ref.actor.fsdp_config.optimizer_offload: true}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/engine_workers.py", line 100, in update_weights
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.03 GiB. GPU 0 has a total capacity of 79.11 GiB of which 1.00 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/w/areal/engine/fsdp_engine.py", line 100, in update_weights
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.03 GiB. GPU 0 has a total capacity of 79.11 GiB of which 1.00 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: areal
    log: |
      [2026-05-29 10:21:44 TP0] Failed to update parameter online: CUDA out of memory. Tried to allocate 1.00 GiB.
  - fires: error
    framework: verl
    version: 0.7.0
    set: {actor_rollout_ref.rollout.name: sglang, actor_rollout_ref.rollout.quantization: fp8}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in wake_up
        File "/w/verl/workers/fsdp_workers.py", line 100, in rollout_mode
          await self.rollout.update_weights(per_tensor_param)
        File "/w/verl/utils/sglang/sglang_fp8_utils.py", line 100, in quant_weights_by_name
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 0.03 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/megatron_workers.py", line 100, in wake_up
        File "/w/verl/workers/megatron_workers.py", line 100, in rollout_mode
          await self.rollout.update_weights(per_tensor_param)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: verl
    base: verl-async
    set: {actor_rollout_ref.actor.fsdp_config.param_offload: true, actor_rollout_ref.actor.fsdp_config.optimizer_offload: true}
    changes: {actor_rollout_ref.rollout.checkpoint_engine.update_weights_bucket_megabytes: 512}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/engine_workers.py", line 40, in update_weights
        File "/w/verl/checkpoint_engine/nccl_checkpoint_engine.py", line 141, in prepare
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
