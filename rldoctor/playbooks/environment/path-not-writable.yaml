id: path-not-writable
summary: The job may not write to a folder
priority: -1
title: The job has no permission to use {hit.path}
explanation: >-
  The folder is read-only or another user's. On a shared machine /tmp/ray and cache folders belong to whoever
  made them first, and example scripts name their authors' paths.
keys: "['RAY_TMPDIR'] if '/ray' in hit.path else [key(checkpoints.folder)] if hit.phase == 'save' else []"
log:
  severity: error
  signatures:
    - {text: "Permission denied: '", pattern: "denied: '(?P<path>[^']+)'"}
    - {text: "Read-only file system: '", pattern: "system: '(?P<path>[^']+)'"}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Give Ray a temp dir of your own
    safety: safe
    when: hit.path.startswith('/tmp/ray')
    env: {RAY_TMPDIR: "'/tmp/rl'"}
    tradeoff: If another user has that folder too, choose any other short path.
  - title: Use a folder of your own
    safety: manual
    steps:
      - 'Change the setting that names it: the checkpoint folder, RAY_TMPDIR, HF_HOME, TRITON_CACHE_DIR or WANDB_DIR.'
sources:
  - https://github.com/ray-project/ray/blob/master/python/ray/_private/node.py
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/fs.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      PermissionError: [Errno 13] Permission denied: '/tmp/ray/session_1'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      FileNotFoundError: [Errno 2] No such file or directory: '/tmp/ray/session_1'
  - fires: error
    framework: verl
    changes: {RAY_TMPDIR: /tmp/rl}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/ray/_private/node.py", line 40, in run
      PermissionError: [Errno 13] Permission denied: '/tmp/ray/session_1'
