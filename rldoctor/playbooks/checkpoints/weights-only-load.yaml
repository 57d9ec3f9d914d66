id: weights-only-load
summary: PyTorch 2.6 refuses a checkpoint that holds more than tensors
priority: 2
title: PyTorch 2.6 refuses a checkpoint that holds more than tensors
explanation: >-
  torch.load now defaults to weights_only=True, and older trainers and mergers load pickled data loaders, random
  states and DTensors with it. verl passes weights_only=False from 0.3 on.
log:
  severity: error
  signatures:
    - {text: Weights only load failed}
fixes:
  - title: Load checkpoints with weights_only=False
    safety: safe
    hold: true
    env: {TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD: 1}
    tradeoff: >-
      Loading can then run code from the file, so do it only for checkpoints of your own. Set it before Ray starts.
sources:
  - https://github.com/pytorch/pytorch/blob/v2.8.0/torch/serialization.py
  - https://github.com/verl-project/verl/blob/v0.3.0.post1/verl/utils/checkpoint/fsdp_checkpoint_manager.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      _pickle.UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options
  - fires: false
    framework: verl
    log: |
      FutureWarning: You are using `torch.load` with `weights_only=False`
