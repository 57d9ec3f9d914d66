id: expandable-segments
summary: PyTorch's expandable segments are on while the rollout engine sleeps through a memory pool
let:
  variable: >-
    'PYTORCH_NPU_ALLOC_CONF' if otherwise(crash.mentions(job, 'camem'), False) else
    'PYTORCH_ALLOC_CONF' if job.env('PYTORCH_ALLOC_CONF') else 'PYTORCH_CUDA_ALLOC_CONF'
  options: (job.env(variable) or '').split(',')
  others: "','.join([option for option in options if 'expandable_segments' not in option])"
  # vLLM has a pool from 0.7, which verl supports from 0.2.
  tolerant: >-
    rollout.backend == 'vllm' and (job.runs('verl', '<0.2') or otherwise(not satisfies(job.package('vllm'), '>=0.7,<0.21'), False))
title: "expandable_segments:True cannot be used with an engine that sleeps"
explanation: >-
  vLLM's sleep mode and torch_memory_saver release memory through their own pool, which does not work with expandable
  segments. PyTorch's out-of-memory message recommends the setting, and here it is wrong. From 0.21 vLLM works around
  the setting itself.
keys: "[variable]"
config:
  severity: "'error' if job.runs('areal') else 'warning'"
  stops_at: start-up
  steps:
    - ask: Are expandable segments on?
      when: "'expandable_segments:True' in options and cluster.device == 'gpu'"
      shows: "{variable}={job.env(variable)}"
    - ask: Do the workers get that value? EasyR1 gives them its own.
      when: not job.runs('easyr1', '>=0.3') or bool(job.case.log and crash.failed(job))
    - ask: Is memory released through a pool?
      when: (rollout.sleeps and rollout.backend != 'hf' and not tolerant) or (job.runs('areal', '>=1.0.3') and any([role.offload_params for role in job.trainers]))
log:
  severity: error
  signatures:
    - {text: Expandable segments are not compatible with memory pool}
    - {text: "MemPool doesn't currently support expandable_segments"}
    - {text: TorchMemorySaver is disabled for the current process}
fixes:
  - title: Turn expandable segments off
    safety: safe
    when: "'expandable_segments:True' in options"
    changes: variables.assign(variable, others) if others else variables.unset(variable)
  - title: Turn expandable segments off wherever the variable is set
    safety: manual
    when: "'expandable_segments:True' not in options"
    steps: ["Remove expandable_segments:True from {variable} in the shell, the image and Ray's runtime env, then restart Ray."]
sources: ["https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/device_allocator/cumem.py", "https://github.com/vllm-project/vllm/blob/v0.21.0/vllm/device_allocator/cumem.py"]
examples:
  - {fires: warning, framework: easyr1, version: 0.2.0.dev7, options: {env: {PYTORCH_CUDA_ALLOC_CONF: "expandable_segments:True"}}}
  - {fires: false, framework: easyr1, options: {env: {PYTORCH_CUDA_ALLOC_CONF: "expandable_segments:True"}}}
  - {fires: error, log: "AssertionError: Expandable segments are not compatible with memory pool.\n"}
  - {fires: false, framework: easyr1, options: {env: {PYTORCH_CUDA_ALLOC_CONF: "expandable_segments:False"}}}
  - {fires: warning, framework: verl, options: {env: {PYTORCH_CUDA_ALLOC_CONF: "expandable_segments:True"}}, log: "Initializing a V1 LLM engine (v0.20.0) with config\n"}
  - {fires: false, framework: verl, options: {env: {PYTORCH_CUDA_ALLOC_CONF: "expandable_segments:True"}}, log: "Initializing a V1 LLM engine (v0.21.0) with config\n"}
  - {fires: false, framework: verl, version: '0.2', options: {env: {PYTORCH_CUDA_ALLOC_CONF: "expandable_segments:True"}}, log: "Initializing an LLM engine (v0.6.3) with config\n"}
  - fires: error
    framework: verl
    options: {env: {PYTORCH_NPU_ALLOC_CONF: 'expandable_segments:True'}}
    changes: {PYTORCH_NPU_ALLOC_CONF: null}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm_ascend/device_allocator/camem.py", line 40, in run
      AssertionError: Expandable segments are not compatible with memory pool.
  - fires: error
    framework: verl
    log: "RuntimeError: torch.cuda.MemPool doesn't currently support expandable_segments.\n"
  - {fires: false, framework: verl, version: 0.4.0, set: {actor_rollout_ref.rollout.name: hf}, options: {env: {PYTORCH_CUDA_ALLOC_CONF: "expandable_segments:True"}}}
