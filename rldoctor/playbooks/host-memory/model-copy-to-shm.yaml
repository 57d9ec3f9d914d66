id: model-copy-to-shm
summary: use_shm copies the model into /dev/shm, which needs a local folder and room for it
frameworks: {verl: ">=0.4"}
priority: 6
supersedes: [shared-memory-too-small, disk-full, model-path-not-found]
title: "use_shm cannot copy the model into /dev/shm"
explanation: >-
  It copies the model's folder there on every node, where it stays after the job and counts as host RAM. That fails
  when /dev/shm is smaller than the model, and before 0.6 when the model is named by its hub id.
log:
  severity: error
  steps:
    - ask: Did that copy raise the first real failure?
      when: crash.passed_through(job, 'copy_to_shm')
      cites: crash.cite(crash.root(job).line)
  signatures:
    - {text: No space left on device}
    - {text: No such file or directory}
fixes:
  - title: Load the model from where it is
    safety: safe
    tradeoff: Loading from a slow disk takes longer.
    set: {cfg.actor_rollout_ref.model.use_shm: false}
    steps: ["Delete what was copied: rm -r /dev/shm/verl-cache"]
sources: ["https://github.com/verl-project/verl/blob/v0.5.0/verl/utils/fs.py"]
examples:
  - fires: error
    framework: verl
    version: 0.5.0
    set: {actor_rollout_ref.model.use_shm: true}
    changes: {actor_rollout_ref.model.use_shm: false}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/fs.py", line 40, in copy_to_shm
      FileNotFoundError: [Errno 2] No such file or directory: 'Qwen/Qwen2.5-3B-Instruct'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      OSError: [Errno 28] No space left on device
