id: gpu-fragmented
summary: A GPU ran out of memory while PyTorch held much that it could not use
priority: -3
let:
  oom: gpu_oom.read_oom(job, hit)
  has_pool: not job.runs('verl', '<0.2') and otherwise(satisfies(job.package('vllm'), '>=0.7'), True)
  pooled: otherwise((rollout.sleeps and has_pool) or (job.runs('areal') and any([role.offload_params for role in job.trainers])), True)
title: "PyTorch held {oom.stranded:.0f} GiB in pieces too small for a request of {oom.asked:.3g} GiB"
explanation: >-
  Micro-batches of changing length fragment the allocator's cache. {'The expandable segments that the message recommends
  do not work with an engine that sleeps; smaller micro-batches leave more room.' if pooled else 'Expandable segments
  let it join the pieces.'}
log:
  severity: warning
  signatures:
    - {text: out of memory. Tried to allocate}
  steps:
    - ask: Was enough memory reserved and unused?
      when: hit.standing != 'survived' and oom.fragmented
fixes:
  - title: Turn on expandable segments
    safety: safe
    when: not pooled and oom.device == 'GPU' and not job.env('PYTORCH_CUDA_ALLOC_CONF')
    env: {PYTORCH_CUDA_ALLOC_CONF: "'expandable_segments:True'"}
  - title: Keep large blocks from being split
    safety: safe
    when: oom.device == 'GPU' and not job.env('PYTORCH_CUDA_ALLOC_CONF')
    tradeoff: Allocation is a little slower.
    env: {PYTORCH_CUDA_ALLOC_CONF: "'max_split_size_mb:512'"}
  - title: Lower the micro-batch or token budget of the pass that failed
    safety: manual
sources: ["https://github.com/vllm-project/vllm-ascend/pull/786", "https://github.com/verl-project/verl/issues/2828"]
examples:
  - fires: warning
    framework: verl
    changes: {PYTORCH_CUDA_ALLOC_CONF: 'max_split_size_mb:512'}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 52.00 GiB is allocated by PyTorch, and 21.00 GiB is reserved by PyTorch but unallocated.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
