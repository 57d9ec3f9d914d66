id: reward-not-picklable
summary: The custom reward function cannot be pickled for the reward manager's process pool
frameworks: {verl: ''}
supersedes: [not-serializable]
title: The custom reward function cannot be pickled for the reward manager's process pool
explanation: >-
  The prime reward manager and asynchronous rewards send the function to other processes, which cannot import
  it as custom_module. The prime manager catches the error and scores every response zero.
keys: >-
  [name for name in ['reward_model.reward_manager', 'reward_model.launch_reward_fn_async', 'custom_reward_function.path']
  if job.accepts(name)]
config:
  severity: warning
  steps:
    - ask: Does the prime manager get a custom function, in a release that cannot pickle one?
      when: job.runs('verl', '>=0.3,<0.5') and cfg.reward_model.reward_manager == 'prime' and cfg.custom_reward_function.path
log:
  severity: "'error' if hit.standing == 'root' else 'warning'"
  signatures:
    - {text: get_custom_reward_fn.<locals>.wrapped_fn}
    - {text: not the same object as custom_module}
    - {text: No module named 'custom_module'}
    - {text: import of module 'custom_module' failed}
fixes:
  - title: Score in the trainer's process
    safety: safe
    when: cfg.reward_model.reward_manager == 'prime'
    set: {cfg.reward_model.reward_manager: "'naive'"}
    tradeoff: Responses are scored one after another.
  - title: Score before the log-prob pass, in the trainer's process
    safety: safe
    when: cfg.reward_model.launch_reward_fn_async
    set: {cfg.reward_model.launch_reward_fn_async: false}
    tradeoff: Scoring no longer overlaps with the GPUs' work.
  - title: Upgrade or make the function importable
    safety: manual
    steps:
      - >-
        verl 0.6 loads the file once and passes a picklable function. Otherwise keep the scorer in an installed
        module, and import it from the reward file.
sources:
  - https://github.com/verl-project/verl/issues/1293
  - https://github.com/verl-project/verl/pull/2239
  - https://github.com/verl-project/verl/pull/3404
  - https://github.com/verl-project/verl/issues/2680
examples:
  - {fires: warning, framework: verl, version: "0.4.1", set: {reward_model.reward_manager: prime, custom_reward_function.path: reward.py}}
  - fires: error
    framework: verl
    version: 0.4.1
    set: {reward_model.reward_manager: prime}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AttributeError: Can't pickle local object 'get_custom_reward_fn.<locals>.wrapped_fn'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TypeError: cannot pickle '_thread.RLock' object
  - fires: error
    framework: verl
    version: "0.6.0"
    set: {reward_model.launch_reward_fn_async: true, custom_reward_function.path: reward.py}
    changes: {reward_model.launch_reward_fn_async: false}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/trainer/ppo/ray_trainer.py", line 1130, in fit
      ModuleNotFoundError: No module named 'custom_module'
