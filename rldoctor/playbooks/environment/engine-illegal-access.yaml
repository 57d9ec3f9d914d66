id: engine-illegal-access
summary: A kernel of the rollout engine made an illegal memory access
let:
  old: >-
    otherwise(satisfies(job.package('vllm'), '<0.7'), job.runs('verl', '<0.3') or
    otherwise(support.bundles_old_vllm(job), False))
  forced: otherwise(job.env('VLLM_ATTENTION_BACKEND'), None)
  sglang: otherwise(rollout.backend == 'sglang', False) or otherwise(crash.passed_through(job, 'sglang/'), False)
title: Illegal memory access in the rollout engine{crash.during(hit.phase)}
explanation: >-
  {'The FlashAttention backend of vLLM 0.6.3 and earlier has this known bug, which XFORMERS avoids.' if old else 'This
  is a fault in a kernel of the engine: in its attention backend, in a CUDA graph, or from a request that ran while
  the engine slept.'} It is not a lack of memory, and the traceback may show a later call.
keys: switches.keys(job, 'VLLM_ATTENTION_BACKEND', 'rollout.eager', 'rollout.sleeps')
config:
  severity: note
  title: VLLM_ATTENTION_BACKEND is not XFORMERS, which vLLM 0.6.3 needs for Qwen2 models
  explanation: >-
    With the vLLM that this release bundles, the default FlashAttention backend ends the rollout with an illegal memory
    access, often after some steps. vLLM 0.7 and later do not need it.
  steps:
    - ask: Does the release bundle vLLM 0.6.3?
      when: job.runs('verl', '<0.3') and job.choice.stated and rollout.backend == 'vllm'
    - ask: Does a Qwen2 model run on the default backend?
      when: old and not forced and actor.model.model_type == 'qwen2'
log:
  severity: error
  signatures:
    - text: an illegal memory access was encountered
    - text: 'CUDA error: misaligned address'
    - text: an illegal instruction was encountered
    - text: 'CUDA error: unspecified launch failure'
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Was the engine at work?
      when: >-
        hit.phase in ('rollout', 'wake-up', 'weight-sync') or hit.phase is None and job.runs('verl', '<0.3') or crash.passed_through(job,
        'vllm', 'sglang') or 'vllm-flash-attn' in hit.text
fixes:
  - title: Use the XFORMERS attention backend
    safety: safe
    when: old
    env: {VLLM_ATTENTION_BACKEND: "'XFORMERS'"}
    steps:
      - >-
        On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: Make sure that VLLM_ATTENTION_BACKEND=XFORMERS reaches every worker
    safety: manual
    when: old and forced
    steps:
      - >-
        On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: Stop forcing the attention backend
    safety: safe
    when: not old and forced and not sglang
    env: {VLLM_ATTENTION_BACKEND: null}
    steps:
      - >-
        On a cluster that is already running, unset it before `ray start` on every node, and in the runtime_env.
  - title: Use SGLang's Triton attention backend
    safety: safe
    when: sglang and crash.mentions(job, 'attention')
    tradeoff: Decoding may be slower.
    changes: switches.turn(job, 'sglang-triton')
  - title: Run the engine without CUDA graphs (enforce_eager)
    safety: safe
    when: not old
    tradeoff: Decoding is slower.
    set: {rollout.eager: true}
  - title: Use FlashAttention 2 in place of 3
    safety: safe
    when: "'vllm-flash-attn' in hit.text and '/hopper/' in hit.text"
    tradeoff: Attention is slower on Hopper.
    env: {VLLM_FLASH_ATTN_VERSION: "'2'"}
  - title: Keep the engine awake
    safety: safe
    when: not old and rollout.sleeps
    hold: true
    tradeoff: It then holds its GPU memory during training, so its memory fraction may have to go down.
    set: {rollout.sleeps: false}
  - title: Change the engine version or its attention backend
    safety: manual
    steps:
      - "{requirements.advice(job, otherwise(rollout.backend, 'vllm'))}"
      - >-
        With vLLM 0.6.3, export VLLM_ATTENTION_BACKEND=XFORMERS. With later versions, try free_cache_engine=False,
        and prefix caching and chunked prefill off.
      - CUDA_LAUNCH_BLOCKING=1 shows the kernel.
sources:
  - https://github.com/verl-project/verl/blob/v0.3.0.post1/docs/faq/faq.rst
  - https://github.com/verl-project/verl/issues/421
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/vllm-project/vllm/issues/28714
  - https://github.com/verl-project/verl/issues/184
examples:
  - fires: error
    framework: verl
    version: '0.2'
    changes: {VLLM_ATTENTION_BACKEND: XFORMERS}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/worker/model_runner.py", line 40, in run
      RuntimeError: CUDA error: an illegal memory access was encountered
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.enforce_eager: true}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 40, in run
      RuntimeError: CUDA error: an illegal memory access was encountered
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in update_actor
      RuntimeError: CUDA error: an illegal memory access was encountered
  - {fires: note, framework: verl, version: '0.2', changes: {VLLM_ATTENTION_BACKEND: XFORMERS}}
  - {fires: false, framework: verl, version: '0.2', options: {env: {VLLM_ATTENTION_BACKEND: XFORMERS}}}
  - fires: error
    framework: verl
    version: '0.7.0'
    changes: {actor_rollout_ref.rollout.enforce_eager: true}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/rollout/vllm_rollout/vllm_rollout.py", line 40, in _execute_method
      RuntimeError: CUDA error: unspecified launch failure
  - fires: error
    framework: verl
    set: {actor_rollout_ref.rollout.name: sglang}
    changes: {actor_rollout_ref.rollout.engine_kwargs.sglang.attention_backend: triton}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/sglang/srt/layers/attention/flashinfer_backend.py", line 40, in run
      RuntimeError: CUDA error: an illegal memory access was encountered
  - fires: error
    framework: verl
    version: 0.6.1
    changes: {actor_rollout_ref.rollout.enforce_eager: true}
    log: |
      (WorkerDict pid=7) CUDA error (/w/.deps/vllm-flash-attn-src/hopper/flash_fwd_launch_template.h:191): an illegal memory access was encountered
      (raylet) A worker died or was killed while executing a task by an unexpected system error. Worker exit type: SYSTEM_ERROR
