id: gpu-oom-save
summary: A GPU ran out of memory while a checkpoint was saved
priority: -1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb, long-micro-batches]
let:
  oom: gpu_oom.read_oom(job, hit)
  saved: cfg.actor_rollout_ref.actor.checkpoint.save_contents
title: "The {oom.device} ran out of memory while saving a checkpoint{oom.request}"
explanation: >-
  Saving brings the weights and optimizer state onto the card and copies or gathers them, beside whatever else is
  there. No batch size changes this.
keys: memory.gpu_keys(job)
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
    - ask: Did it run out while saving?
      when: oom.kind == 'save'
      shows: "{gpu_oom.predicted(job, oom)}"
fixes:
  - title: Save the sharded weights only, and merge them later
    safety: safe
    when: job.runs('verl') and 'hf_model' in saved
    tradeoff: verl's model merger makes the Hugging Face model afterwards.
    set: {cfg.actor_rollout_ref.actor.checkpoint.save_contents: "[part for part in saved if part != 'hf_model']"}
  - title: Let the rollout engine sleep while the trainer runs
    safety: safe
    when: rollout.pool == oom.role.pool and not rollout.sleeps
    tradeoff: Waking it adds seconds to each step.
    set: {rollout.sleeps: true}
  - title: "Lower the engine's share of the card to {share}"
    safety: safe
    when: rollout.pool == actor.pool and (not rollout.sleeps or job.runs('verl', '==0.7.0') or (oom.others or 0) > 10)
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job, oom.asked)"}
    set: {rollout.memory_fraction: share}
  - title: Leave the optimizer state out of checkpoints
    safety: changes-training
    when: job.runs('verl') and oom.inside('optim') and 'optimizer' in saved
    tradeoff: A resumed run starts with a fresh optimizer.
    set: {cfg.actor_rollout_ref.actor.checkpoint.save_contents: "[part for part in saved if part != 'optimizer']"}
  - title: Offload the other roles while this one runs
    safety: safe
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job, oom.role)
  - title: Shard the weights too, with ZeRO stage 3
    safety: safe
    when: oom.role.backend == 'deepspeed' and actor.zero_stage < 3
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
  - title: Split the model over more GPUs, with Megatron's parallel sizes
    safety: manual
    when: job.given.incomplete and gpu_oom.on_megatron(job)
    steps: ["Raise one of {switches.keys(job, 'actor.tp', 'actor.pp', 'actor.ep')}; the last is for a MoE model."]
  - title: Run it on more GPUs
    safety: manual
    steps: ["Raise {otherwise(memory.gpu_keys(job), '') or 'the GPU count'}. rldoctor fit says how many would do."]
sources:
  - https://github.com/verl-project/verl/blob/main/verl/utils/checkpoint/fsdp_checkpoint_manager.py
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.checkpoint.save_contents: [model, optimizer, hf_model]}
    changes: {actor_rollout_ref.actor.checkpoint.save_contents: [model, optimizer]}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in save_checkpoint
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
