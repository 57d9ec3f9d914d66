id: batch-sizes-disagree
summary: Two parts of a batch that are joined have different numbers of rows
frameworks: {verl: '', easyr1: ''}
priority: -1
let:
  validating: fired('log') and crash.passed_through(job, '_validate')
  # The HF rollout samples once before 0.4; in 0.5 it repeats prompts that the trainer has repeated already.
  hf: >-
    job.runs('verl') and otherwise(rollout.backend == 'hf' and batch.samples_per_prompt > 1, False)
    and (job.runs('verl', '<0.4') or job.runs('verl', '>=0.5,<0.6') or fired('log'))
  sampled: "'worker.rollout.val_override_config.n' if job.runs('easyr1') else 'actor_rollout_ref.rollout.val_kwargs.do_sample'"
title: >-
  {'Validation drew several samples for each prompt, which this release cannot join to the batch' if validating else
  'The HF rollout does not return rollout.n samples for each prompt' if hf else
  'Two parts of a batch that are joined have different numbers of rows'}
explanation: >-
  One side was repeated by rollout.n and the other was not, or both were.
  {'EasyR1 repeats the validation batch from 0.3.1, and verl from 0.3.' if validating else
  'In this release only vLLM and SGLang repeat prompts as the trainer expects.' if hf else
  'verl 0.5 moved that repeat from the engine to the trainer, so a trainer or recipe from another commit fails this way.'}
keys: >-
  [name for name in [sampled, 'actor_rollout_ref.rollout.n', 'actor_rollout_ref.rollout.val_kwargs.n', 'worker.rollout.n']
  if job.accepts(name)]
config:
  severity: error
  title: >-
    {'The HF rollout does not return rollout.n samples for each prompt' if hf else
    'This release cannot draw several samples for each validation prompt'}
  explanation: >-
    {'In this release only vLLM and SGLang repeat prompts as the trainer expects' if hf else 'EasyR1 repeats the validation batch from 0.3.1'},
    so the responses cannot be joined to the batch: the two differ in batch size.
  steps:
    - ask: Does the engine return another number of rows than the trainer expects?
      when: hf or (job.runs('easyr1', '<0.3.1') and (cfg[sampled] or 1) > 1)
log:
  severity: error
  signatures:
    - {text: Two tensor dict must have identical batch size}
    - {text: is not equal to batch size}
    - {text: is not equal to bsz}
    - {text: Not all the tensor in tensors have the same batch size}
    - {text: 'batch dimension mismatch, got self.batch_size'}
fixes:
  - title: Generate with vLLM
    safety: safe
    when: hf
    set: {rollout.backend: "'vllm'"}
  - title: Validate with one sample for each prompt
    safety: safe
    tradeoff: The validation score is then no mean over several samples.
    when: (validating or fired('config')) and not hf
    set: {"cfg[sampled]": "1 if job.runs('easyr1') else False"}
  - title: Use the verl version that the trainer was written for
    safety: manual
    steps:
      - Install the commit that the recipe or fork pins, or repeat the batch exactly once in its trainer.
      - A column that custom code adds must have one entry for every sample, after the repeat.
sources:
  - https://github.com/rllm-org/rllm/issues/97
  - https://github.com/hiyouga/EasyR1/issues/247
  - https://github.com/TIGER-AI-Lab/verl-tool/pull/77
  - https://github.com/verl-project/verl/issues/148
  - https://github.com/ByteDance-Seed/cudaLLM/issues/1
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/protocol.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: Two tensor dict must have identical batch size. Got torch.Size([2048]) and torch.Size([256])
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: only support equal chunk. Got size of DataProto 5 and chunk 8.
  - {fires: error, framework: verl, version: "0.3.0", set: {actor_rollout_ref.rollout.name: hf}, changes: {actor_rollout_ref.rollout.name: vllm}}
  - {fires: false, framework: verl, version: "0.4.1", set: {actor_rollout_ref.rollout.name: hf}}
  - {fires: error, framework: easyr1, version: "0.3.0", set: {worker.rollout.val_override_config.n: 3}}
  - {fires: false, framework: easyr1, set: {worker.rollout.val_override_config.n: 3}}
