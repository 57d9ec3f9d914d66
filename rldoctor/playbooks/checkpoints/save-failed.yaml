id: save-failed
summary: Saving a checkpoint failed
priority: 1
fallback: true
supersedes: [unrecognised-failure]
let:
  root: crash.root(job)
  part: saving.failed_part(job)
  on_cpu: crash.mentions(job, 'was on cpu') and job.runs('verl', '>=0.6,<0.7.1')
  no_buffer: crash.raised_in(job, 'get_megatron_module_device')
  taken: crash.mentions(job, ') is not empty', 'FileExistsError')
  unsharded: crash.mentions(job, 'only applicable to cases where weights are partitioned')
title: "Saving {'the optimizer state' if part == 'optimizer' else 'a checkpoint'} failed: {crash.headline(root)}"
explanation: >-
  {'After validation the new engine workers leave the weights on the CPU, and before verl 0.7.1 a save loads them back
  only with param_offload.' if on_cpu else 'Before verl 0.9 a save looks for the buffers of the distributed optimizer,
  also where it is off.' if no_buffer else 'Before 0.7.5 OpenRLHF gathers the weights in a way that needs ZeRO stage
  3.' if unsharded else 'An earlier run has already written to the folder of this step.' if taken else f'It came from {crash.location(root)}, and no playbook knows the message.'}
  {'Training itself works. Optimizer state that is offloaded, of mixed precision or missing for frozen weights often
  cannot be saved.' if part == 'optimizer' else ''}
log:
  severity: error
  steps:
    - ask: Did a fatal exception come from saving?
      when: crash.failed(job) and root.fatal and root.weight == 'ordinary' and root.phase == 'save'
    - ask: Was it raised inside the save?
      when: crash.passed_through(job, 'save_checkpoint', 'save_ckpt', 'save_model', '_save_')
      cites: crash.cite(root.line) + crash.cite_cascade(job)
fixes:
  - {title: "Offload the weights, so that a save loads them back", safety: safe, when: on_cpu, set: {actor.offload_params: true}}
  - title: Use the distributed optimizer
    safety: safe
    when: no_buffer
    set: {cfg.actor_rollout_ref.actor.megatron.use_distributed_optimizer: true}
  - {title: Use ZeRO stage 3, safety: safe, when: unsharded, set: {actor.zero_stage: 3}}
  - {title: Save to a new folder, safety: safe, when: taken, changes: saving.other_folder(job)}
  - title: Save in the foreground
    safety: safe
    when: cfg.actor_rollout_ref.actor.checkpoint.async_save
    tradeoff: Training waits for each save.
    set: {cfg.actor_rollout_ref.actor.checkpoint.async_save: false}
  - title: Keep the optimizer state in one precision
    safety: changes-training
    when: part == 'optimizer' and cfg.worker.actor.optim.strategy == 'adamw_bf16'
    tradeoff: Plain AdamW on fp32 weights takes more GPU memory.
    set: {cfg.worker.actor.optim.strategy: "'adamw'", actor.weights_dtype: "'fp32'"}
  - title: Leave the optimizer state out of checkpoints
    safety: changes-training
    when: part == 'optimizer'
    tradeoff: A resumed run starts with a fresh optimizer. EasyR1 and OpenRLHF cannot resume from such a checkpoint.
    changes: saving.without_optimizer(job)
  - title: Upgrade, and try a save early
    safety: manual
    steps:
      - Look for the message in later releases, and install the torch, transformers and Megatron versions that yours pins.
      - "Set {otherwise(key(checkpoints.every), 'the save interval')} to 1 for one run, so that the first step shows whether it works."
sources:
  - https://github.com/verl-project/verl/pull/4799
  - https://github.com/verl-project/verl/pull/5782
  - https://github.com/hiyouga/EasyR1/issues/226
  - https://github.com/OpenRLHF/OpenRLHF/pull/1000
examples:
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.actor.checkpoint.save_contents: [model, extra]}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/checkpoint/fsdp_checkpoint_manager.py", line 40, in save_checkpoint
          optimizer_state_dict = self.optimizer.state_dict()
      KeyError: 'step'
  - fires: error
    framework: verl
    version: 0.7.0
    changes: {actor_rollout_ref.actor.fsdp_config.param_offload: true}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/checkpoint/fsdp_checkpoint_manager.py", line 40, in save_checkpoint
      AssertionError: Expects tensor to be on the compute device cuda:0, was on cpu
  - fires: error
    framework: verl
    version: 0.8.0
    base: verl-megatron
    set: {actor_rollout_ref.actor.megatron.use_distributed_optimizer: false}
    changes: {actor_rollout_ref.actor.megatron.use_distributed_optimizer: true}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/engine/megatron/transformer_impl.py", line 40, in save_checkpoint
        File "/workspace/verl/utils/megatron_utils.py", line 40, in get_megatron_module_device
      AttributeError: 'NoneType' object has no attribute 'storage'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      KeyError: 'step'
