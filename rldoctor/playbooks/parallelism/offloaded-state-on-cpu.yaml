id: offloaded-state-on-cpu
summary: Offloaded weights or optimizer state were still on the CPU when they were needed
priority: -2
let:
  optimizer: crash.passed_through(job, 'optim')
  gradients: otherwise(cfg.actor_rollout_ref.actor.fsdp_config.grad_offload, False)
  sft: crash.passed_through(job, 'fsdp_sft_trainer')
title: Offloaded weights or optimizer state were still on the CPU when they were needed
explanation: >-
  {"With cpu_offload, verl's SFT trainer gives FSDP2 the offload object of FSDP1, so the weights stay on the CPU and their gradients on the GPU."
  if sft and crash.passed_through(job, '_fully_shard', '_composable') else 'This code path does not load them back first. Saving, resuming and the
  optimizer step of older releases and forks are the usual places.'}
keys: "['model.fsdp_config.cpu_offload'] if sft else [key(actor.offload_params), key(actor.offload_optimizer)]"
log:
  severity: error
  signatures:
    - {text: Expected all tensors to be on the same device, pattern: cpu}
    - {text: Expects tensor to be on the compute device}
    - {text: Tensors of the same index must be on the same device}
    - {text: An FSDP-managed module unexpectedly has parameters on cpu}
    - {text: attempting to assign a gradient with device type}
  steps:
    - ask: Does the actor offload, and did the trainer raise it?
      when: >-
        hit.standing == 'root' and (sft or otherwise(gradients or actor.offload_params or actor.offload_optimizer, True)) and ('Expected
        all' not in hit.text or crash.passed_through(job, 'torch/optim', 'fsdp/', 'optimizer', '_checkpoint'))
fixes:
  - {title: Set model.fsdp_config.cpu_offload=False, safety: manual, when: sft}
  - title: Keep the gradients on the GPU
    safety: safe
    when: gradients and 'gradient' in hit.text
    set: {cfg.actor_rollout_ref.actor.fsdp_config.grad_offload: false}
  - title: Keep the optimizer state on the GPU
    safety: safe
    when: optimizer and not sft
    set: {actor.offload_optimizer: false}
    tradeoff: It takes GPU memory from the rollout engine.
  - title: Keep the weights on the GPU
    safety: safe
    when: not sft
    set: {actor.offload_params: false}
    tradeoff: They take GPU memory from the rollout engine.
  - title: Load them back in that code path
    safety: manual
    steps:
      - Upgrade, or move the model and optimizer to the GPU before the call and offload them after it.
sources:
  - https://github.com/pytorch/pytorch/blob/v2.8.0/torch/distributed/fsdp/_flat_param.py
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/workers/fsdp_workers.py
examples:
  - fires: error
    framework: verl
    version: "0.2"
    set: {actor_rollout_ref.actor.fsdp_config.grad_offload: true, actor_rollout_ref.actor.fsdp_config.param_offload: true}
    changes: {actor_rollout_ref.actor.fsdp_config.grad_offload: false}
    log: "RuntimeError: attempting to assign a gradient with device type 'cpu' to a tensor with device type 'cuda'.\n"
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.fsdp_config.param_offload: true}
    changes: {actor_rollout_ref.actor.fsdp_config.param_offload: false}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: Expects tensor to be on the compute device cuda:0, was on cpu
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: Expects tensor to be on the compute device cuda:0, was on cpu
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/fsdp_sft_trainer.py", line 463, in _compute_loss_and_backward
        File "/venv/site-packages/torch/distributed/fsdp/_fully_shard/_fsdp_collectives.py", line 598, in foreach_reduce
      RuntimeError: attempting to assign a gradient with device type 'cuda' to a tensor with device type 'cpu'.
