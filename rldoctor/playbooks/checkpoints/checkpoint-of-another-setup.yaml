id: checkpoint-of-another-setup
summary: The checkpoint was saved with another model, optimizer or parallel layout
supersedes: [tensor-shapes-disagree]
let:
  first_step: crash.passed_through(job, 'torch/optim/') and job.log.resumed_at and host_ram.steps_done(job) <= 0
title: The checkpoint was saved with another model, optimizer or parallel layout
explanation: >-
  A resume needs the same model, LoRA settings, strategy and parallel sizes. A job also resumes by itself from
  any checkpoint in its folder, such as one of an earlier experiment of the same name. {'The optimizer state loads without a check, and so fails only at its first step.' if first_step else ''}
keys: >-
  [name for name in ['trainer.resume_mode', 'trainer.experiment_name', 'trainer.load_checkpoint_path', 'trainer.find_last_checkpoint',
  'load_checkpoint', 'continue_from_checkpoint'] if has(name)] + [key(checkpoints.folder)]
log:
  severity: error
  signatures:
    - {text: Error(s) in loading state_dict for}
    - {text: 'loaded state dict ', pattern: parameter group}
    - {text: 'entries in state dict, but got'}
    - {text: Global shape mismatch for}
    - {text: Failed to load LoRA-only checkpoint}
    - {text: Detected deprecated Megatron checkpoint layout}
    - {text: do not match, pattern: class input value}
    - {text: "Local shards' tensor ", pattern: incompatible}
    - {text: '(TP, PP) mismatch after resume', pattern: not supported}
    - {text: must match the size of tensor}
  steps:
    - ask: Was the job resuming?
      when: >-
        hit.standing == 'root' and ('Error(s)' not in hit.text and 'must match' not in hit.text or first_step or
        crash.passed_through(job, 'load_checkpoint', 'load_ckpt'))
fixes:
  - title: Resume with the old settings or start a new experiment
    safety: manual
    steps:
      - >-
        Restore the settings and the framework version that wrote the checkpoint, or choose a new experiment name
        or checkpoint folder.
      - To keep only its weights, merge the checkpoint and name it as the model.
  - title: Resume without the optimizer state
    safety: changes-training
    when: first_step or 'ptimizer' in hit.text or saving.failed_part(job) == 'optimizer'
    tradeoff: The weights and the step count are kept, and the optimizer starts afresh.
    changes: saving.resume_without_optimizer(job)
  - title: Start afresh in a new folder
    safety: changes-training
    hold: true
    tradeoff: Training starts from the model's own weights, and the old checkpoints stay as they are.
    changes: saving.new_folder(job)
sources:
  - https://github.com/verl-project/verl/issues/3164
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/checkpoint/fsdp_checkpoint_manager.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/checkpoint/fsdp_checkpoint_manager.py", line 40, in load_checkpoint
      RuntimeError: Error(s) in loading state_dict for FullyShardedDataParallel:
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: Error(s) in loading state_dict for Qwen2ForCausalLM:
  - fires: error
    framework: verl
    log: |
      Setting global step to 40
      Traceback (most recent call last):
        File "/workspace/torch/optim/adamw.py", line 40, in _multi_tensor_adamw
      RuntimeError: The size of tensor a (8) must match the size of tensor b (16)
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/torch/optim/adamw.py", line 40, in _multi_tensor_adamw
      RuntimeError: The size of tensor a (8) must match the size of tensor b (16)
  - fires: error
    framework: openrlhf
    set: {ckpt.load_enable: true, ckpt.path: /ckpt/run}
    log: |
      Traceback (most recent call last):
        File "/openrlhf/openrlhf/utils/deepspeed/deepspeed.py", line 40, in load_ckpt
      RuntimeError: Error(s) in loading state_dict for Qwen2ForCausalLM:
