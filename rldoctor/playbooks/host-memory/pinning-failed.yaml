id: pinning-failed
summary: Host memory could not be pinned
priority: 2
supersedes: [gpu-oom, gpu-oom-load, gpu-oom-rollout, gpu-oom-save, gpu-oom-update, gpu-oom-wake-up, gpu-oom-weight-sync]
let:
  sleeping: crash.raised_in(job, 'cpu_backup_tensor')
  loading: crash.passed_through(job, 'utils/data/')
title: Host memory could not be pinned{crash.during(hit.phase)}
explanation: >-
  The message speaks of CUDA, but the call locks pages of host RAM for offloading, a sleeping engine or data loading. It fails when RAM
  or the locked-memory limit runs out, and on some drivers for large blocks.
keys: host_ram.parked_keys(job)
log:
  severity: error
  signatures:
    - {text: "CUDA error: ", pattern: "invalid argument|out of memory|OS call failed"}
  steps:
    - ask: Was memory being pinned?
      when: hit.standing == 'root' and (sleeping or crash.raised_in(job, 'pin_memory'))
fixes:
  - title: "Spread each engine over {size} GPUs, so that each pins a smaller share of the weights"
    safety: safe
    when: sleeping
    choose: {size: gpu_oom.wider_engines(job)}
    set: {rollout.tp: size}
  - title: Keep the weights on the GPUs
    safety: safe
    when: not loading and not sleeping
    tradeoff: They then take GPU memory in every phase; rldoctor fit shows whether there is room.
    changes: host_ram.weights_on_gpu(job)
  - title: Give the job more memory that it may pin, or offload less
    safety: manual
    steps: ["Check free -g and ulimit -l. Start a container with --ulimit memlock=-1."]
sources: ["https://github.com/pytorch/pytorch/issues/157146"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/torch/distributed/fsdp/_fsdp_param.py", line 1, in _init_sharded_param
          param = param.pin_memory()
      RuntimeError: CUDA error: invalid argument
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/a.py", line 1, in fit
      RuntimeError: CUDA error: invalid argument
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 4}
    log: |
      Traceback (most recent call last):
        File "/workspace/vllm/device_allocator/cumem.py", line 40, in sleep
          cpu_backup_tensor = torch.empty(
      RuntimeError: CUDA error: out of memory
