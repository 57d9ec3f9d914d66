id: cuda-graph-capture
summary: The engine fails while capturing CUDA graphs
let:
  streams: crash.mentions(job, 'tream resources', 'available streams', 'capture stream failed', 'Alloc sq cq fail')
  asked: variables.requested(job)
title: "The rollout engine could not capture its {'graphs: the NPU ran out of streams' if streams else 'CUDA graphs'}"
explanation: >-
  {'In graph mode every captured batch size takes streams for each layer and communicator, and an NPU has about 2,000.'
  if streams else 'A kernel of this model or attention backend cannot be captured, or capture found too little free memory
  beside the KV cache.'}
keys: switches.keys(job, 'rollout.eager', 'rollout.memory_fraction')
priority: -1
log:
  severity: error
  signatures:
    - text: Capture cuda graph failed
    - text: operation not permitted when stream is capturing
    - text: operation failed due to a previous error during capture
    - text: captures_underway
    - text: AclmdlRICaptureBegin
    - text: ACLgraph has insufficient available streams
    - text: capture stream failed
    - text: during NPU graph capture
    - text: ACL graph is incompatible with
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Was there memory enough?
      when: not crash.mentions(job, 'out of memory', 'OutOfMemoryError')
fixes:
  - title: "{variables.wording(asked)}, as the message asks"
    safety: safe
    when: asked
    changes: asked
    steps:
      - On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: Capture fewer batch sizes
    safety: safe
    when: streams
    tradeoff: Larger batches decode without a graph.
    changes: switches.turn(job, 'few-graphs')
  - title: Run the engine without CUDA graphs (enforce_eager)
    safety: safe
    tradeoff: Decoding is slower.
    set: {rollout.eager: true}
  - title: Leave more room for the graphs
    safety: manual
    steps:
      - Lower the engine's memory fraction, or the largest captured batch size.
sources:
  - https://github.com/sgl-project/sglang/blob/v0.5.5/python/sglang/srt/model_executor/cuda_graph_runner.py
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/vllm-project/vllm-ascend/issues/9564
  - https://github.com/vllm-project/vllm-ascend/issues/3389
  - https://github.com/verl-project/verl/pull/6562
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: CUDA error: operation not permitted when stream is capturing
  - fires: false
    framework: verl
    log: |
      Capture cuda graph end. Time elapsed: 9.1 s.
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.cudagraph_capture_sizes: [8, 16, 32, 64, 128]}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/torch_npu/npu/graphs.py", line 40, in run
      RuntimeError: NPU function error: c10_npu::acl::AclmdlRICaptureBegin(capture_stream_, capture_mode), error code is 207008
      [Error]: Stream resources are insufficient.
  - fires: error
    framework: verl
    options: {env: {ASCEND_LAUNCH_BLOCKING: '1'}}
    changes: {ASCEND_LAUNCH_BLOCKING: null}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm_ascend/platform.py", line 40, in run
      ValueError: ACL graph is incompatible with ASCEND_LAUNCH_BLOCKING=1. Please unset ASCEND_LAUNCH_BLOCKING or set it to 0.
