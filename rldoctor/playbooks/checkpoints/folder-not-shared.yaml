id: folder-not-shared
summary: The checkpoint folder was missing on a rank that wrote to it
priority: -4
title: The checkpoint folder was missing on a rank that wrote to it
explanation: >-
  One rank makes or prunes the folder and the others write into it. That fails when it is on each node's own disk,
  on a mount that shows changes late, or when several ranks delete an old checkpoint at once.
keys: '[key(checkpoints.folder), otherwise(key(checkpoints.keep), key(checkpoints.folder))]'
config:
  severity: note
  title: "Each of the {cluster.nodes} nodes writes its own shards to {checkpoints.folder}, which all must share"
  explanation: >-
    The path is relative or temporary. Unless it lies on a shared file system, each node ends up with the files of its
    own ranks only, and merging or resuming fails on the missing ones.
  steps:
    - ask: Does a job on several nodes save checkpoints?
      when: (job.runs('verl') or job.runs('easyr1')) and cluster.nodes > 1 and checkpoints.every
    - ask: Is it started without ray job submit, whose own folder is checked apart?
      when: not (job.case.launch and job.case.launch.submitted) or str(checkpoints.folder).startswith('/')
    - ask: Is the folder relative, or in /tmp?
      when: "str(checkpoints.folder).startswith('/tmp/') or not str(checkpoints.folder).startswith(('/', '~')) and '://' not in checkpoints.folder"
log:
  severity: error
  signatures:
    - {text: 'Parent directory ', pattern: does not exist}
    - {text: 'FileNotFoundError: '}
    - {text: cannot be opened}
    - {text: Stale file handle}
    - {text: Directory not empty}
  steps:
    - ask: Was it saving?
      when: hit.standing == 'root' and hit.phase == 'save'
fixes:
  - title: Save to a shared file system
    safety: manual
    steps:
      - >-
        Set {otherwise(key(checkpoints.folder), 'the checkpoint folder')} to an absolute path that every node
        mounts.
      - "{'If it failed while removing an old checkpoint, keep all of them and prune from outside the job.' if fired('log') else 'For what is saved already, copy the shards of all nodes into one folder.'}"
sources:
  - https://github.com/verl-project/verl/issues/2356
  - https://github.com/verl-project/verl/issues/2402
  - https://github.com/verl-project/verl/pull/7989
  - https://github.com/verl-project/verl/issues/1915
  - https://github.com/verl-project/verl/issues/3802
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/megatron_workers.py", line 40, in save_checkpoint
      RuntimeError: Parent directory ckpt/global_step_20/actor does not exist.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: Parent directory out does not exist.
  - {fires: note, framework: verl, set: {trainer.nnodes: 2}}
  - {fires: false, framework: verl, set: {trainer.nnodes: 2, trainer.default_local_dir: /shared/run}}
