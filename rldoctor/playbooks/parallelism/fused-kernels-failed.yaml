id: fused-kernels-failed
summary: The fused log-prob kernels do not work with this model or setup
frameworks: {verl: ''}
priority: -1
let:
  unpatched: >-
    "argument 'temperature'" in hit.text and job.runs('verl', '<0.4.1') and not otherwise(actor.fused_logits, False)
title: >-
  {'The actor passes temperature to a model that takes it only with use_fused_kernels' if unpatched else
  'The fused log-prob kernels do not work with this model or setup'}
explanation: >-
  use_fused_kernels replaces the model's forward pass and reads the output layer's weight directly.
  {'Builds from 24 to 26 May 2025 pass its arguments even when it is off.' if unpatched else 'That fails
  for unsupported architectures, for a sharded or LoRA-wrapped head, and with some Megatron layouts.'}
keys: >-
  [name for name in ['actor_rollout_ref.model.use_fused_kernels', 'actor_rollout_ref.actor.use_fused_kernels']
  if job.accepts(name)]
log:
  severity: error
  signatures:
    - {text: 'Error: '}
    - {text: AssertionError}
  steps:
    - ask: Was the first real failure raised in those kernels?
      when: >-
        hit.standing == 'root' and crash.root(job).weight == 'ordinary' and ('use_fused_kernels' in hit.text or
        "argument 'temperature'" in hit.text or
        crash.raised_in(job, 'model_forward_fused', 'linear_cross_entropy', 'utils/kernel/', 'experimental/torch_functional',
        'forward_with_torch_backend', 'forward_with_triton_backend', 'output.log_probs'))
fixes:
  - title: Turn the fused kernels off
    safety: safe
    when: not unpatched
    set: {cfg.actor_rollout_ref.model.use_fused_kernels: false}
    tradeoff: The full logits take more GPU memory.
  - title: Upgrade verl
    safety: manual
    steps:
      - >-
        {'verl 0.4 has the fix. Until then, set actor_rollout_ref.model.use_fused_kernels=True.' if unpatched else
        'Later releases support more models with these kernels.'}
sources:
  - https://github.com/verl-project/verl/issues/3730
  - https://github.com/verl-project/verl/issues/5273
  - https://github.com/verl-project/verl/pull/1568
  - https://github.com/verl-project/verl/commit/8298f7d26
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 1, in update_policy
      TypeError: GemmaForCausalLM.forward() got an unexpected keyword argument 'temperature'
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.use_fused_kernels: true}
    changes: {actor_rollout_ref.model.use_fused_kernels: false}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/models/mcore/model_forward_fused.py", line 40, in _fused_GPTModel_forward
      AttributeError: 'NoneType' object has no attribute 'shape'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AttributeError: 'NoneType' object has no attribute 'shape'
  - fires: error
    framework: verl
    version: 0.3.0.post1
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 1, in _forward_micro_batch
      TypeError: Qwen2VLForConditionalGeneration.forward() got an unexpected keyword argument 'temperature'
