id: torch-compile-failed
summary: torch.compile or a Triton kernel fails with this torch, Triton or GPU
let:
  engine: crash.passed_through(job, 'vllm/', 'sglang/')
title: torch.compile or Triton could not compile a kernel{crash.during(hit.phase)}
explanation: >-
  The installed Triton version usually differs from the one that torch was built with, or does not know this GPU.
keys: switches.keys(job, 'no-compile', 'TORCHDYNAMO_DISABLE')
priority: -1
log:
  severity: error
  signatures:
    - text: BackendCompilerFailed
    - text: InductorError
    - text: torch._dynamo.exc.
    - text: triton.compiler.errors.CompilationError
    - text: PTXASError
    - text: PassManager::run failed
    - text: 'out of resource: shared memory'
    - text: cannot import name
      pattern: from 'triton\b
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Was there memory enough?
      when: not crash.mentions(job, 'out of memory', 'OutOfMemoryError')
fixes:
  - title: Run the engine without CUDA graphs (enforce_eager)
    safety: safe
    when: engine
    tradeoff: Decoding is slower.
    set: {rollout.eager: true}
  - title: Train without torch.compile
    safety: safe
    when: not engine
    tradeoff: The entropy pass takes more time and memory.
    changes: switches.turn(job, 'no-compile')
  - title: Install the Triton version that torch requires
    safety: manual
    steps:
      - '`pip check` names it. TORCHDYNAMO_DISABLE=1 turns torch.compile off meanwhile.'
      - If ptxas does not know the GPU, set TRITON_PTXAS_PATH to the CUDA toolkit's ptxas.
sources:
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/verl-project/verl/blob/main/docs/faq/faq.rst
  - https://github.com/deepspeedai/DeepSpeed/pull/7386
examples:
  - fires: error
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:
  - fires: false
    framework: verl
    log: |
      W0101 torch/_dynamo/convert_frame.py:906] torch._dynamo hit config.cache_size_limit (8)
  - fires: error
    framework: openrlhf
    set: {ds.deepcompile: true}
    changes: {ds.deepcompile: null}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/torch/_dynamo/utils.py", line 40, in run
      torch._dynamo.exc.TorchRuntimeError: Dynamo failed to run FX node with fake tensors
