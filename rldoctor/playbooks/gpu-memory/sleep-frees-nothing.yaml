id: sleep-frees-nothing
summary: vLLM went to sleep without releasing its memory, and the trainer then ran out
priority: 2
supersedes: [gpu-oom-shared-card, expandable-segments]
let:
  kept: gpu_oom.unslept_gib(job)
title: "vLLM's sleep freed nothing, so {kept:.0f} GiB stayed in use while the trainer ran"
explanation: >-
  Sleep mode releases only what was allocated through its memory pool. With expandable_segments:True vLLM 0.7 bypasses
  the pool in silence, and keeps its weights and KV cache. A smaller micro-batch only hides that.
keys: "['PYTORCH_CUDA_ALLOC_CONF'] + switches.keys(job, 'rollout.memory_fraction')"
log:
  severity: error
  signatures:
    - {text: out of memory}
    - {text: Sleep mode freed 0.0}
  steps:
    - ask: Did the trainer run out after a sleep that left a quarter of the card or more in use?
      when: gpu_oom.read_oom(job, hit).kind in ('forward', 'update', 'held') and kept > otherwise(hardware.gpu_gib, 80) / 4
      cites: crash.cite(crash.printed(job, 'Sleep mode freed 0.0')[0])
fixes:
  - title: Turn expandable segments off
    safety: safe
    when: "'expandable_segments:True' in (job.env('PYTORCH_CUDA_ALLOC_CONF') or '')"
    env: {PYTORCH_CUDA_ALLOC_CONF: null}
  - title: Remove expandable_segments:True from PYTORCH_CUDA_ALLOC_CONF wherever it is set
    safety: manual
    steps: ["Look in the shell, the image and Ray's runtime env, then restart Ray."]
  - title: "Lower the engine's share of the card to {share}"
    safety: safe
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job)"}
    set: {rollout.memory_fraction: share}
sources: ["https://github.com/vllm-project/vllm/pull/11743"]
examples:
  - fires: error
    framework: verl
    log: |
      (WorkerDict pid=9) INFO worker.py:133] Sleep mode freed 0.00 GiB memory, 63.15 GiB memory is still in use.
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in compute_log_prob
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 4.60 GiB.
  - fires: false
    framework: verl
    log: |
      (WorkerDict pid=9) INFO worker.py:133] Sleep mode freed 0.00 GiB memory, 3.15 GiB memory is still in use.
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in compute_log_prob
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 4.60 GiB.
