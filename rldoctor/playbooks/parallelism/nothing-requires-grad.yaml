id: nothing-requires-grad
summary: The loss depends on no trainable parameter
title: The loss depends on no trainable parameter
explanation: >-
  With LoRA or frozen embeddings, reentrant gradient checkpointing cuts the graph because its inputs need no gradient.
  The same happens when every module is frozen.
keys: '[key(actor.gradient_checkpointing)]'
log:
  severity: error
  signatures:
    - {text: does not require grad and does not have a grad_fn}
    - {text: optimizer got an empty parameter list}
fixes:
  - title: Keep the graph connected
    safety: manual
    steps:
      - >-
        Use non-reentrant gradient checkpointing, or call model.enable_input_require_grads(). Check that the LoRA
        targets and freeze settings leave something to train.
  - title: Turn gradient checkpointing off
    safety: safe
    when: actor.lora_rank and actor.gradient_checkpointing and 'grad_fn' in hit.text
    tradeoff: Activations take much more GPU memory.
    set: {actor.gradient_checkpointing: false}
sources:
  - https://github.com/pytorch/pytorch/blob/v2.8.0/torch/utils/checkpoint.py
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/fsdp_workers.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: element 0 of tensors does not require grad and does not have a grad_fn
  - fires: false
    framework: verl
    log: |
      UserWarning: None of the inputs have requires_grad=True. Gradients will be None
