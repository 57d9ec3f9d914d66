id: gpu-call-failed
summary: A CUDA call failed, or native code crashed, without a message that gives the cause
fallback: true
priority: 1
supersedes: [unrecognised-failure]
let:
  root: crash.root(job)
  message: root.message.replace('CUDA errors', '')  # refusals warn of those
  suspects: clues.suspects(job)
  asserted: crash.mentions(job, 'device-side assert') or root.kind == 'device-side assert'
  native: root.kind in ('segmentation fault', 'illegal instruction')
  engine: crash.passed_through(job, 'vllm', 'sglang')
title: "{'Native code crashed' if native else 'A GPU call failed'}{crash.during(root.phase)}: {crash.headline(root)}"
explanation: >-
  It surfaced in {crash.location(root)}, and the message does not give the cause.
  {'A kernel met an index out of range: usually a token id beyond the vocabulary, a position beyond the context
  length, or NaN probabilities.' if asserted else 'The usual causes are libraries built for another torch or CUDA
  version, and a card that is out of memory.'} {f'It points at {words.listed(suspects)}.' if suspects else ''}
keys: "[each.key for each in suspects] + (switches.keys(job, 'rollout.eager') if engine else [])"
log:
  severity: error
  steps:
    - ask: Is the first real failure a CUDA error or a crash in native code?
      when: >-
        native or asserted or (root.fatal and any([word in message for word in ['CUDA error', 'CUDA Error',
        'CUDA driver error', 'CUBLAS_STATUS', 'CUDNN_STATUS', 'Triton Error', 'HIP error',
        'NPU function error', 'PTA call acl api failed', 'ACL stream synchronize failed']]))
      cites: crash.cite(root.line) + crash.cite_cascade(job)
fixes:
  - title: Try the engine without graphs (enforce_eager)
    safety: safe
    when: engine and not asserted and not rollout.eager
    hold: true
    tradeoff: Decoding is slower.
    set: {rollout.eager: true}
  - title: Narrow it down
    safety: manual
    steps:
      - "{f'Turn off {words.listed([each.key for each in suspects])}, one at a time.' if suspects else ''}"
      - "{'Run the engine without CUDA graphs (enforce_eager), and try another attention backend.' if engine else ''}"
      - Run once with CUDA_LAUNCH_BLOCKING=1 (on NPUs, ASCEND_LAUNCH_BLOCKING=1 with enforce_eager), which makes the traceback name the call that failed.
  - title: Check the versions, the memory and the card
    safety: manual
    steps:
      - Install the torch, flash-attn and engine versions that the framework pins, built for the driver's CUDA.
      - Try a smaller micro-batch. Very long ones also overflow some kernels' 32-bit indexes.
      - If it is always the same GPU, look for Xid lines in dmesg -T.
sources: ["https://github.com/pytorch/pytorch/issues/157146", "https://github.com/verl-project/verl/issues/2339"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 1, in update_policy
      RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 1, in update_policy
      RuntimeError: CUDA error: device-side assert triggered
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/ray_trainer.py", line 1, in fit
      ValueError: bad code
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.enforce_eager: true}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm_ascend/worker/model_runner_v1.py", line 40, in run
      RuntimeError: ACL stream synchronize failed, error code:507035
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/config.py", line 2500, in _get_and_verify_max_len
      ValueError: User-specified max_model_len (40960) is greater than the derived max_model_len (max_position_embeddings=32768). This may lead to incorrect model outputs or CUDA errors.
