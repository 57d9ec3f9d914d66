id: trainer-illegal-access
summary: A CUDA kernel outside the rollout engine made an illegal memory access
let:
  positions: crash.passed_through(job, 'qwen3_5') and otherwise(satisfies(job.package('transformers'), '<5.4'), True)
title: Illegal memory access in a CUDA kernel{crash.during(hit.phase)}
explanation: >-
  CUDA reports such faults late, so the traceback may be innocent. Usual causes are a logits tensor of more than 2^31
  elements in a fused or Triton kernel, a flash-attn built for another torch, and an earlier fault of the rollout
  engine. {'With Qwen3.5, Transformers 5.3 passes its 3D position ids to FlashAttention, which takes them for packed
  sequences and reads past the end.' if positions else ''}
keys: >-
  switches.keys(job, 'actor.update.micro_batch', 'actor.update.token_budget', 'actor.fused_logits', 'VLLM_ATTENTION_BACKEND')
priority: -2
log:
  severity: error
  signatures:
    - text: an illegal memory access was encountered
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Was it outside the engine?
      when: >-
        not (hit.phase in ('rollout', 'wake-up', 'weight-sync') or hit.phase is None and job.runs('verl', '<0.3')
        or crash.passed_through(job, 'vllm', 'sglang') or 'vllm-flash-attn' in hit.text)
fixes:
  - title: Upgrade transformers to 5.4 or later
    safety: manual
    when: positions
  - title: Use SDPA attention, with padding
    safety: safe
    when: positions
    tradeoff: Training is slower and takes more memory.
    changes: switches.turn(job, 'no-flash-attention')
  - title: Use the XFORMERS attention backend
    safety: safe
    when: job.runs('verl', '<0.3') and not job.env('VLLM_ATTENTION_BACKEND')
    env: {VLLM_ATTENTION_BACKEND: "'XFORMERS'"}
    steps:
      - On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: Turn the fused kernels off
    safety: safe
    when: actor.fused_logits and job.runs('verl')
    tradeoff: The logits then take more GPU memory.
    set: {actor.fused_logits: false}
  - title: Train without the Liger kernels
    safety: safe
    when: crash.mentions(job, 'liger')
    changes: switches.turn(job, 'no-liger')
  - title: Halve the micro-batch, whose logits can pass 2^31 elements
    safety: safe
    when: >-
      hit.phase == 'update' and (actor.update.micro_batch or 0) > 1
      and actor.update.micro_batch * lengths.total * actor.model.vocab > 2147483648
    set: {actor.update.micro_batch: actor.update.micro_batch // 2}
  - title: Find the kernel, then avoid it
    safety: manual
    steps:
      - Run once with CUDA_LAUNCH_BLOCKING=1.
      - Try a smaller micro-batch or token budget, and turn off fused kernels, Liger and torch.compile.
      - With vLLM 0.6.3, export VLLM_ATTENTION_BACKEND=XFORMERS before `ray start`.
      - If it is always the same GPU, look for Xid errors in `dmesg`.
sources:
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/verl-project/verl/issues/421
  - https://github.com/verl-project/verl/issues/6281
  - https://github.com/huggingface/transformers/issues/44643
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in update_actor
      RuntimeError: CUDA error: an illegal memory access was encountered
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/worker/model_runner.py", line 40, in run
      RuntimeError: CUDA error: an illegal memory access was encountered
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.use_fused_kernels: true}
    changes: {actor_rollout_ref.model.use_fused_kernels: false}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 40, in update_policy
      RuntimeError: CUDA error: an illegal memory access was encountered
