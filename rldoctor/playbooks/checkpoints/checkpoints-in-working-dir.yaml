id: checkpoints-in-working-dir
summary: A submitted job saves to a relative path, which lies in Ray's temporary copy of its folder
frameworks: {verl: "", easyr1: "", openrlhf: ""}
priority: -1
let:
  folder: str(checkpoints.folder)
title: "{'Checkpoints go to' if fired('log') else 'A relative checkpoint folder can end up in'} Ray's temporary copy of the working directory, on each node"
explanation: >-
  With a working_dir, a submitted job runs in a folder under /tmp/ray that each node has for itself and that Ray
  deletes. Each node keeps only the shards of its own ranks, and a restart finds nothing to resume from.
keys: "[key(checkpoints.folder)]"
config:
  severity: note
  steps:
    - ask: Is it submitted to Ray, and does it save?
      when: job.case.launch and job.case.launch.submitted and checkpoints.every
    - ask: Is the folder relative?
      when: not folder.startswith(('/', '~')) and '://' not in folder
log:
  severity: warning
  signatures:
    - {text: "model to /", pattern: /runtime_resources/working_dir_files/}
fixes:
  - title: Save to a shared file system
    safety: manual
    steps:
      - "Set {otherwise(key(checkpoints.folder), 'the checkpoint folder')} to an absolute path that every node mounts."
      - Copy what has been saved out of /tmp/ray/session_*/runtime_resources/working_dir_files, from all nodes.
sources: ["https://github.com/verl-project/verl/issues/1535", "https://github.com/verl-project/verl/issues/4024"]
examples:
  - fires: note
    framework: verl
    script: |
      ray job submit --working-dir . -- python3 -m verl.trainer.main_ppo trainer.nnodes=2 trainer.save_freq=10
  - {fires: warning, framework: verl, log: "Saving model to /tmp/ray/session_1/runtime_resources/working_dir_files/_ray_pkg_a/checkpoints/model.pt\n"}
  - fires: false
    framework: verl
    script: |
      ray job submit --working-dir . -- python3 -m verl.trainer.main_ppo trainer.nnodes=2 trainer.save_freq=10 trainer.default_local_dir=/shared/run
