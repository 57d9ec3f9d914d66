id: shm-copy-of-hub-model
summary: Before verl 0.6, use_shm needs the model in a local folder
frameworks: {verl: ">=0.4,<0.6"}
title: use_shm copies the model's folder, and the model path is a hub name or does not exist
explanation: The copy to /dev/shm comes before any download. From 0.6 verl fetches the model first.
keys: "['actor_rollout_ref.model.use_shm', 'actor_rollout_ref.model.path']"
priority: 3
config:
  severity: warning
  stops_at: start-up
  steps:
    - ask: Is the model copied to shared memory, in a release that is stated?
      when: cfg.actor_rollout_ref.model.use_shm and job.choice.stated
    - ask: Does its path begin with a publisher's name on the hub?
      when: >-
        str(actor.model_path).count('/') == 1 and
        str(actor.model_path).startswith(('Qwen/', 'deepseek-ai/', 'meta-llama/', 'google/', 'mistralai/', 'microsoft/'))
log:
  severity: error
  signatures:
    - {text: No such file or directory}
  steps:
    - ask: Did the copy to shared memory raise it?
      when: hit.standing == 'root' and crash.passed_through(job, 'copy_to_shm')
fixes:
  - {title: Load the model without the copy, safety: safe, set: {cfg.actor_rollout_ref.model.use_shm: false}}
  - {title: "Download the model, and give its folder as the path", safety: manual}
sources: ["https://github.com/verl-project/verl/commit/152ce6a1d"]
examples:
  - fires: error
    framework: verl
    version: 0.5.0
    set: {actor_rollout_ref.model.use_shm: true}
    changes: {actor_rollout_ref.model.use_shm: false}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/fs.py", line 40, in copy_to_shm
      FileNotFoundError: [Errno 2] No such file or directory: 'Qwen/Qwen2.5-7B-Instruct'
  - {fires: false, framework: verl, version: 0.5.0, log: "FileNotFoundError: [Errno 2] No such file or directory: 'a.txt'\n"}
  - {fires: warning, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.use_shm: true}, changes: {actor_rollout_ref.model.use_shm: false}}
  - {fires: false, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.use_shm: true, actor_rollout_ref.model.path: models/Qwen2.5-7B}}
