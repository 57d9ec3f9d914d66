id: gpu-oom-wake-up
summary: The rollout engine cannot take its memory back when it wakes
priority: -1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb, long-micro-batches, worker-killed]
follows: [colocated-on-one-gpu, colocated-server-stays-awake]
let:
  oom: gpu_oom.read_oom(job, hit)
  fault: oom_releases.known(job, oom)
  weights: oom.inside('tags=.{2}weights.{2}[)]')
title: "The rollout engine ran out of {oom.device} memory as it woke up"
explanation: >-
  To wake up from sleep, the engine maps its {'weights' if weights else 'weights and KV cache'} again. After the first
  update, or on resuming from a checkpoint, the trainer holds optimizer state and cached blocks that it did not have at
  start-up, so {'they no longer fit' if weights else 'the share that it was given no longer fits'} unless the trainer is
  offloaded. No batch size changes this.
  {fault.sentence if fault else ''}
keys: switches.keys(job, 'rollout.memory_fraction', 'actor.offload_params', 'actor.offload_optimizer', 'rollout.tp')
log:
  severity: error
  signatures:
    - {text: out of memory}
    - {text: _STATUS_ALLOC_FAILED}
    - {text: CUresult error}
    - {text: Failed to CUDA calloc}
    - {text: HSA_STATUS_ERROR_OUT_OF_RESOURCES}
    - {text: Memory_Allocation_Failure}
    - {text: aclrtMallocPhysical}
  steps:
    - ask: Did it run out as the engine woke?
      when: oom.kind == 'wake-up'
      shows: "{gpu_oom.predicted(job, oom)}"
fixes:
  - title: Offload the trainer's weights and optimizer state while the engine runs
    safety: safe
    when: weights and gpu_oom.resident_roles(job)
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job)
  - title: "Lower the engine's share of the card to {share}"
    safety: safe
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job, None)"}
    set: {rollout.memory_fraction: share}
  - title: Offload the trainer's weights and optimizer state while the engine runs
    safety: safe
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job)
  - title: "Spread each engine over {size} GPUs"
    safety: safe
    tradeoff: There are fewer, wider engines.
    choose: {size: gpu_oom.wider_engines(job)}
    set: {rollout.tp: size}
  - title: "Upgrade to {fault.framework} {fault.mended_in} or later"
    safety: manual
    when: bool(fault)
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/README.md
  - https://github.com/vllm-project/vllm/issues/13941
  - https://github.com/sgl-project/sglang/issues/14092
examples:
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.5}
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/device_allocator/cumem.py", line 100, in wake_up
      RuntimeError: CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62
  - fires: error
    framework: verl
    log: "(SGLangHttpServer pid=25) [torch_memory_saver.cpp] CUresult error: 2 (out of memory)  file=csrc/utils.h func=cu_mem_create line=194\n"
  - fires: error
    framework: easyr1
    base: none
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/vllm/device_allocator/cumem.py", line 100, in wake_up
      RuntimeError: CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.actor.fsdp_config.optimizer_offload: true}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/sharding_manager/fsdp_vllm.py", line 100, in __enter__
          self.inference_engine.wake_up(tags=["weights"])
      RuntimeError: CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62
  - fires: error
    framework: verl
    log: "(WorkerDict pid=7) [torch_memory_saver.cpp] CUresult error  result=2 file=csrc/torch_memory_saver.cpp func=cu_mem_create\n"
  - fires: false
    framework: verl
    log: "(WorkerDict pid=7) [torch_memory_saver.cpp] CUresult error  result=1 file=csrc/torch_memory_saver.cpp func=resume\n"
