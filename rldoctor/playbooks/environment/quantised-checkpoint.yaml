id: quantised-checkpoint
summary: The actor is loaded from a quantised checkpoint, which cannot be trained
let:
  plain: support.unquantised(str(actor.model_path))
title: The actor's checkpoint is quantised, and its weights cannot be trained
explanation: >-
  AWQ, GPTQ, FP8 and bitsandbytes checkpoints hold packed weights for inference. They take no gradients, FSDP cannot
  flatten them, and the weight sync does not match them. Train the bf16 model, and quantise the result.
keys: "[key(actor.model_path)]"
priority: 4
config:
  severity: warning
  steps:
    - ask: Does the model's name say that it is quantised?
      when: plain
    - ask: Does transformers load it for training?
      when: actor.backend in ('fsdp', 'fsdp2', 'deepspeed')
log:
  severity: error
  signatures:
    - text: Must flatten tensors with uniform dtype
      pattern: float8|u?int(?:8|32)
    - text: Unknown quantization type, got
    - text: Only Tensors of floating point and complex dtype can require gradients
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Train {plain}
    safety: changes-training
    when: plain
    hold: true
    tradeoff: That model must be there, or on the Hub.
    set: {actor.model_path: plain}
  - title: Use the unquantised model, or convert this one to bf16
    safety: manual
    steps:
      - After a conversion, take quantization_config out of config.json.
sources:
  - https://github.com/huggingface/transformers/issues/28193
  - https://github.com/hiyouga/LlamaFactory/issues/6777
examples:
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-7B-Instruct-GPTQ-Int4}
    changes: {actor_rollout_ref.model.path: Qwen/Qwen2.5-7B-Instruct}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.path: /fp8/Qwen3-8B-FP8-to-bf16}}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/torch/distributed/fsdp/_flat_param.py", line 40, in run
      ValueError: Must flatten tensors with uniform dtype but got torch.float32 and torch.float8_e4m3fn
