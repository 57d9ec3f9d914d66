id: ray-runtime-env
summary: Ray could not set up the job's runtime environment
priority: -1
title: Ray could not set up the job's runtime environment
explanation: >-
  The runtime_env of ray job submit is merged with that of ray.init, and the two may not set the same field or
  variable. Its env_vars must be strings, its working_dir must exist, and its pip packages must be installable
  on every node.
log:
  severity: error
  signatures:
    - {text: Failed to set up runtime environment}
    - {text: Failed to merge the Job's runtime env}
    - {text: 'runtime_env[''env_vars''] must be of type'}
    - {text: runtime_env setup failed}
    - {text: must be an existing directory}
    - {text: is not a valid URI. Passing directories}
fixes:
  - title: Correct the runtime_env
    safety: manual
    steps:
      - Point working_dir at a folder that exists on the submitting machine, or leave it out.
      - Set each variable in one place only, and quote numbers and booleans in env_vars.
      - >-
        For a failed install, read runtime_env_setup-*.log in Ray's logs, or install the packages on the nodes
        beforehand.
sources:
  - https://github.com/ray-project/ray/blob/master/python/ray/_private/worker.py
  - https://github.com/ray-project/ray/blob/master/python/ray/runtime_env/runtime_env.py
  - https://github.com/ray-project/ray/blob/master/python/ray/exceptions.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Failed to merge the Job's runtime env {'env_vars': {'NCCL_DEBUG': 'INFO'}} with a ray.init's runtime env because of a conflict.
  - fires: false
    framework: verl
    log: |
      ray init kwargs: {'runtime_env': {'env_vars': {'NCCL_DEBUG': 'WARN'}}}
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/ray/_private/runtime_env/validation.py", line 40, in validate_uri
      ValueError: /openrlhf is not a valid URI. Passing directories or modules to be dynamically uploaded is only supported at the job level
