id: module-missing
summary: A Python package is not installed where the job runs
let:
  loggers: otherwise(list(cfg.trainer.logger), [])
  logger: hit.module.lower().removesuffix('x')
  own: hit.module in ('verl', 'openrlhf', 'areal', 'realhf', 'trinity', 'mindspeed_rl', 'recipe')
title: The module {hit.module} is not installed in the environment of this process
explanation: >-
  It is a missing optional dependency, or Ray's workers run another Python than your shell: they use the environment
  in which `ray start` ran, on each node.
keys: >-
  switches.keys(job, 'rollout.backend') if hit.module in ('vllm', 'sglang') else
  switches.keys(job, 'no-liger') if hit.module == 'liger_kernel' else
  ['trainer.logger'] if logger in ('wandb', 'swanlab', 'mlflow', 'tensorboard') and has('trainer.logger') else ['PYTHONPATH']
priority: -2
log:
  severity: error
  signatures:
    - text: No module named
      pattern: No module named '?(?P<module>\w+)(?:'|$)
    - text: "please ensure the 'vllm' package is"
      pattern: (?P<module>vllm)
    - text: No package metadata was found for
      pattern: found for (?P<module>[\w-]+)$
    - text: vllm_rollout/__init__.py
      pattern: (?P<module>vllm)
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Where verl compares vLLM's version, is there none?
      when: "'__init__.py' not in hit.text or crash.mentions(job, \"of 'NoneType' and 'str'\")"
fixes:
  - title: Install the package on every node
    safety: manual
    steps:
      - >-
        {'Install the framework with `pip install -e .` in its folder, or put that folder on PYTHONPATH.' if own else
        'vLLM 0.6.3 needs it through outlines, but it was withdrawn from PyPI: install it from source, or upgrade
        vLLM.' if hit.module == 'pyairports' else f'If it is a published package, install it, probably as {requirements.distribution(hit.module)}.
        If it is your own code, add its folder to PYTHONPATH or the working_dir.'}
      - Restart Ray from that environment.
  - title: Log without {logger}
    safety: safe
    when: logger in loggers
    tradeoff: Its curves are not recorded.
    set: {cfg.trainer.logger: "[name for name in loggers if name != logger] or ['console']"}
  - title: Train without the Liger kernels
    safety: safe
    when: hit.module == 'liger_kernel'
    tradeoff: Training takes more time and memory.
    changes: switches.turn(job, 'no-liger')
  - title: Generate with {'vllm' if hit.module == 'sglang' else 'sglang'}, if that is the engine which is installed
    safety: safe
    when: job.runs('verl') and hit.module in ('vllm', 'sglang') and rollout.backend == hit.module
    hold: true
    set: {cfg.actor_rollout_ref.rollout.name: "'vllm' if hit.module == 'sglang' else 'sglang'"}
sources:
  - https://github.com/verl-project/verl/pull/4991
  - https://github.com/vllm-project/vllm/issues/23983
  - https://github.com/verl-project/verl/issues/1367
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ModuleNotFoundError: No module named 'qwen_vl_utils'
  - fires: false
    framework: verl
    log: |
      RuntimeWarning: Failed to read commit hash:
      No module named 'vllm._version'
  - fires: error
    framework: verl
    set: {trainer.logger: [console, swanlab]}
    log: |
      Traceback (most recent call last):
        File "/w/verl/utils/tracking.py", line 40, in run
      ModuleNotFoundError: No module named 'swanlab'
  - fires: error
    framework: verl
    version: '0.3'
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/rollout/vllm_rollout/__init__.py", line 40, in run
      TypeError: '<=' not supported between instances of 'NoneType' and 'str'
  - fires: false
    framework: verl
    version: '0.3'
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/rollout/vllm_rollout/__init__.py", line 40, in run
      OSError: something else
