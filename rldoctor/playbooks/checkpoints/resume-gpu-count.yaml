id: resume-gpu-count
summary: The job resumes an FSDP checkpoint that another number of GPUs wrote
frameworks: {verl: ">=0.2", easyr1: ""}
let:
  saved: verl.saved_world_size(job) if job.runs('verl') else None
  no_critic: fired('log') and '/critic/' in hit.text
  elsewhere: fired('log') and '_rank_0.pt' not in hit.text and otherwise(cluster.nodes > 1, False)
title: "The checkpoint was written by {saved} GPUs, and the job has {actor.gpus}"
explanation: >-
  Each GPU loads the shard that bears its rank and the world size. The job may resume by itself whenever its output
  folder holds a checkpoint, also one of an earlier experiment of the same name.
keys: "['trainer.resume_mode' if job.runs('verl') else 'trainer.load_checkpoint_path', 'trainer.experiment_name', 'trainer.n_gpus_per_node', 'trainer.nnodes', 'trainer.default_local_dir']"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the checkpoint here, and of another world size?
      when: job.case.context.check_paths and saved and saved != actor.gpus
log:
  severity: error
  title: "{'The checkpoint has no critic: it is of a run without one, or its save was cut short' if no_critic else 'A node cannot find its shards of the checkpoint' if elsewhere else 'The checkpoint has no shard for this number of GPUs'}"
  explanation: >-
    Each GPU loads the shard that bears its rank and the world size. The checkpoint was saved on another GPU count, or
    each node wrote its shards to its own disk and not to a shared file system, or the save was interrupted. verl
    resumes by default from any checkpoint in default_local_dir.
  signatures:
    - {text: model_world_size_, pattern: No such file or directory}
  steps:
    - ask: Was the job loading it?
      when: hit.phase != 'save' and not crash.passed_through(job, 'model_merger')
fixes:
  - title: Keep checkpoints on a shared file system
    safety: manual
    when: elsewhere
    steps: ["Gather the shards of all nodes in a folder that every node mounts, and point {key(checkpoints.folder)} at it."]
  - title: Resume on the old GPU count, or start a new experiment
    safety: manual
    when: not no_critic
    steps:
      - To continue, run on as many GPUs as the checkpoint's file names say.
      - If that count is right, gather the shards of all nodes in a folder that every node mounts.
      - To start afresh, choose a new trainer.experiment_name. To keep the weights, merge the checkpoint and name it as the model.
  - title: Start afresh in a new folder
    safety: changes-training
    hold: true
    tradeoff: Training starts from the model's own weights, and the old checkpoints stay as they are.
    changes: saving.new_folder(job)
  - title: Start a new experiment from the actor's weights
    safety: manual
    when: no_critic
    steps: ["Merge the actor's checkpoint, name it as the model, and choose a new trainer.experiment_name."]
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/checkpoint/fsdp_checkpoint_manager.py"
  - "https://github.com/hiyouga/EasyR1/blob/main/verl/utils/checkpoint/fsdp_checkpoint_manager.py"
examples:
  - {fires: error, framework: easyr1, log: "Traceback (most recent call last):\nFileNotFoundError: [Errno 2] No such file or directory: 'global_step_5/actor/model_world_size_4_rank_0.pt'\n"}
  - {fires: error, framework: verl, log: "Traceback (most recent call last):\nFileNotFoundError: [Errno 2] No such file or directory: 'checkpoints/global_step_20/actor/model_world_size_8_rank_0.pt'\n"}
  - {fires: false, framework: verl, log: "Loaded model from checkpoints/global_step_20/actor/model_world_size_8_rank_0.pt\n"}
