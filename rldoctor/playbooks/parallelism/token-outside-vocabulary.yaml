id: token-outside-vocabulary
summary: A token id or position was outside the model's embedding table
priority: -1
follows: [model-context]
title: A token id or position was outside the model's embedding table
explanation: >-
  The device-side assert is reported later, by whatever CUDA call comes next. The tokenizer has more tokens than
  the embedding, the critic or reward model has another vocabulary than the actor, or a sequence is longer than
  a learned position table.
keys: >-
  [key(actor.model_path)] + [name for name in ['critic.model.path', 'reward_model.model.path', 'reward_model.model.input_tokenizer']
  if has(name)]
log:
  severity: error
  signatures:
    - {text: srcIndex < srcSelectDimSize}
    - {text: vectorized gather kernel index out of bounds}
    - {text: idx_dim < index_size}
  steps:
    - ask: Does no other failure explain the end of the job?
      when: crash.explains(job, hit)
fixes:
  - title: Compare tokenizers and vocabulary sizes
    safety: manual
    steps:
      - >-
        Check len(tokenizer) and the pad token against vocab_size of every role's model. Resize the embedding
        after adding tokens.
      - Use a critic and reference of the actor's family. CUDA_LAUNCH_BLOCKING=1 shows the true line.
sources:
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/workers/fsdp_workers.py
examples:
  - fires: error
    framework: verl
    log: |
      (WorkerDict pid=15) Indexing.cu:1146: indexSelectLargeIndex: block: [1,0,0], thread: [32,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
      Traceback (most recent call last):
      RuntimeError: CUDA error: device-side assert triggered
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: CUDA error: an illegal memory access was encountered
  - fires: error
    framework: openrlhf
    log: |
      (PolicyModelActor pid=15) Indexing.cu:1146: indexSelectLargeIndex: block: [1,0,0], thread: [32,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
      Traceback (most recent call last):
      RuntimeError: CUDA error: device-side assert triggered
