id: slow-variable
summary: A debugging or workaround variable is left on, and slows every step
let:
  effects: >-
    {'CUDA_LAUNCH_BLOCKING': 'the host waits for every GPU kernel', 'ASCEND_LAUNCH_BLOCKING': 'the host waits for every NPU kernel',
     'VLLM_TRACE_FUNCTION': 'vLLM logs every function call', 'PYTORCH_NO_CUDA_MEMORY_CACHING': 'every tensor is allocated from the driver',
     'NCCL_IB_DISABLE': 'nodes talk over TCP, not InfiniBand or RoCE', 'NCCL_P2P_DISABLE': 'GPUs talk through host memory, not NVLink'}
  matters: >-
    cluster.nodes > 1 if name == 'NCCL_IB_DISABLE' else name != 'NCCL_P2P_DISABLE'
    or (cluster.gpus_per_node > 1 and otherwise(hardware.gpu_name[0] in 'HB' or hardware.gpu_name[:4] in ('A100', 'A800'), True))
  slow: metrics.slow_in(job, 'passes', 'generation', 'weight_sync')
each: {name: "[name for name in effects if otherwise(job.env(name), None) == '1']"}
title: "With {name}=1, {effects[name]}"
explanation: It helps to find or avoid a fault, and can make a step several times slower.
keys: "[name]"
priority: 2
config:
  severity: note
  steps:
    - ask: Is it on where it costs time?
      when: job.env(name) == '1' and matters
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Is it on where it costs time?
      when: job.env(name) == '1' and matters
    - ask: Does a phase on the GPUs take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: Unset it, unless the job fails without it
    safety: safe
    hold: true
    changes: variables.unset(name)
sources: ["https://github.com/mosaicml/llm-foundry/issues/336"]
examples:
  - {fires: note, framework: verl, options: {env: {CUDA_LAUNCH_BLOCKING: "1"}}}
  - {fires: warning, framework: verl, set: {trainer.nnodes: 2}, options: {env: {NCCL_IB_DISABLE: "1"}}, log: "step:2 - timing_s/gen:40 - timing_s/update_actor:900\n"}
  - {fires: false, framework: verl, options: {env: {NCCL_IB_DISABLE: "1"}}}
  - {fires: false, framework: verl, options: {gpu: RTX4090-24GB, env: {NCCL_P2P_DISABLE: "1"}}}
