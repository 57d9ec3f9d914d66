id: checkpoint-part-missing
summary: The checkpoint lacks a part that the resume loads
priority: 1
let:
  model_only: otherwise(cfg.trainer.save_model_only, False)
  unconverted: crash.passed_through(job, 'load_mcore_dist_weights')
title: "{'dist_checkpointing_path holds no Megatron checkpoint' if unconverted else 'The checkpoint lacks a part that the resume loads'}"
explanation: >-
  {'With use_dist_checkpointing the first weights come from a converted model, and not from a Hugging Face folder.' if
  unconverted else 'It was saved without optimizer or extra state (save_contents, or model-only saving), the save was
  interrupted, or each node wrote its shards to its own disk and not to a shared file system.'}
keys: >-
  [name for name in ['actor_rollout_ref.actor.checkpoint.load_contents', 'actor_rollout_ref.actor.checkpoint.save_contents',
  'trainer.resume_mode', 'trainer.default_local_dir', 'trainer.save_model_only', 'trainer.load_checkpoint_path',
  'trainer.n_gpus_per_node'] if job.accepts(name)]
log:
  severity: error
  signatures:
    - text: "No such file or directory: '"
      pattern: (?:optim|extra_state)_world_size_|global_step_\d+/(?:data|dataloader)\.pt|\.distcp'|/\.metadata'|/common\.pt'
    - {text: model_world_size_, pattern: No such file or directory}
    - {text: 'state dict not found in '}
    - {text: is not a distributed checkpoint}
    - {text: 'Checkpoint path ', pattern: does not exist}
    - {text: 'Checkpoint directory ', pattern: does not exist}
    - {text: Missing key in checkpoint state_dict}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root' and hit.phase != 'save' and not ('model_world_size_' in hit.text and job.runs('verl'))
fixes:
  - title: Load the Hugging Face weights directly
    safety: safe
    hold: true
    when: unconverted
    set:
      cfg.actor_rollout_ref.actor.megatron.use_dist_checkpointing: false
      cfg.actor_rollout_ref.ref.megatron.use_dist_checkpointing: false
    steps: ["Or convert the model with scripts/converter_hf_to_mcore.py, and name its output as dist_checkpointing_path."]
  - title: Start afresh in a new folder, as save_model_only leaves nothing to resume from
    safety: changes-training
    when: model_only
    tradeoff: To keep the weights, merge the checkpoint and name it as the model.
    set: {cfg.trainer.save_model_only: false}
    changes: saving.new_folder(job)
  - title: Resume from a complete checkpoint on shared storage
    safety: manual
    when: not unconverted
    steps:
      - List the folder on every node, and gather all shards in a folder that all nodes mount.
      - Shards are named by world size, so resume on the same number of GPUs as saved them.
  - title: Load the weights only
    safety: changes-training
    when: job.runs('verl') and any([word in hit.text for word in ['optim', 'Optim', 'extra', 'RNG', 'scheduler']])
    set: {cfg.actor_rollout_ref.actor.checkpoint.load_contents: "['model']"}
    tradeoff: The optimizer and the learning rate schedule start afresh.
  - title: Resume without the optimizer state
    safety: changes-training
    when: job.runs('areal') and 'optim' in hit.text
    tradeoff: The optimizer starts afresh.
    changes: saving.resume_without_optimizer(job)
sources:
  - https://github.com/verl-project/verl/issues/4024
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/utils/checkpoint/megatron_checkpoint_manager.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      FileNotFoundError: [Errno 2] No such file or directory: 'ckpt/global_step_20/actor/optim_world_size_8_rank_0.pt'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      FileNotFoundError: [Errno 2] No such file or directory: 'ckpt/global_step_20/actor/model_world_size_8_rank_0.pt'
  - fires: error
    framework: verl
    base: verl-megatron
    set: {actor_rollout_ref.actor.megatron.use_dist_checkpointing: true, actor_rollout_ref.actor.megatron.dist_checkpointing_path: /m}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/model.py", line 40, in load_mcore_dist_weights
      CheckpointingException: /m is not a distributed checkpoint
  - fires: error
    framework: easyr1
    set: {trainer.save_model_only: true}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      FileNotFoundError: [Errno 2] No such file or directory: 'global_step_20/actor/optim_world_size_8_rank_0.pt'
