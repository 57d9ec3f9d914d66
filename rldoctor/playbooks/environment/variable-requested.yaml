id: variable-requested
summary: The failure's own message names an environment variable that avoids it
fallback: true
priority: 3
supersedes: [unrecognised-failure]
let:
  root: crash.root(job)
  asked: variables.requested(job)
title: "The environment variable {asked.key} does not suit this job: {crash.headline(root)}"
explanation: >-
  The message, from {crash.location(root)}, says how to change it. The variable must reach Ray's workers, which take
  their environment from `ray start` and the runtime_env.
keys: "[asked.key]"
log:
  severity: error
  steps:
    - ask: Does the first real failure ask for a variable other than a debugging aid?
      when: root.fatal and root.weight == 'ordinary' and asked
      cites: crash.cite(root.line)
fixes:
  - title: "{variables.wording(asked)}"
    safety: safe
    hold: true
    tradeoff: This is the library's own advice. Read what the variable does first.
    changes: asked
    steps:
      - On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: "{variables.wording(asked)} on every node, and restart Ray"
    safety: manual
sources:
  - https://github.com/verl-project/verl/pull/5560
  - https://github.com/vllm-project/vllm-ascend/blob/v0.11.0/vllm_ascend/platform.py
examples:
  - fires: error
    framework: verl
    changes: {VLLM_ASCEND_ENABLE_FLASHCOMM1: '0'}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm_ascend/platform.py", line 40, in run
      ValueError: VL models do not work with FLASHCOMM. Please set VLLM_ASCEND_ENABLE_FLASHCOMM1=0.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/torch/cuda/memory.py", line 40, in run
      RuntimeError: it broke. Set TORCH_LOGS=1, or set CUDA_LAUNCH_BLOCKING=1 to debug.
