id: custom-code-not-loaded
summary: verl could not load the custom reward function or dataset class that the config names
frameworks: {verl: ''}
let:
  path: verl_rewards.function_key(job)
title: verl could not load the custom reward function or dataset class that the config names
explanation: >-
  The path is relative to the working directory of the Ray worker, and the file must be on every node. It is loaded
  as a lone module, so relative imports fail, and the name must be defined in it.
keys: >-
  ['data.custom_cls.path', 'data.custom_cls.name'] if crash.passed_through(job, 'dataset') else [path, path.replace('.path',
  '.name')]
config:
  severity: error
  stops_at: start-up
  title: "{path} names a file and a function, and verl takes the file alone"
  explanation: The form file.py:function is EasyR1's. verl has a key of its own for the function's name.
  steps:
    - ask: Does a function's name follow the file?
      when: "'.py:' in str(cfg[path])"
log:
  severity: error
  signatures:
    - {text: Reward function file '}
    - {text: Reward function ', pattern: not found in}
    - {text: Error loading module from}
    - {text: 'Custom type ', pattern: not found}
    - {text: Custom module file not found}
    - {text: Object not found in module}
    - {text: Could not load module from}
    - {text: The custom dataset class '}
fixes:
  - title: Name the file and the function apart
    safety: safe
    when: fired('config')
    set: {"cfg[path]": "cfg[path].rpartition(':')[0]", "cfg[path.replace('.path', '.name')]": "cfg[path].rpartition(':')[2]"}
  - title: Correct the path and the name
    safety: manual
    steps:
      - Give an absolute path, and the name of a function or class at the top level of that file.
      - Run the file with python in the job's environment to see its import errors.
sources:
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/trainer/ppo/reward.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/import_utils.py
examples:
  - {fires: error, framework: verl, set: {reward.custom_reward_function.path: "reward.py:score"}, changes: {reward.custom_reward_function.name: score}}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      FileNotFoundError: Reward function file 'reward.py' not found.
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AttributeError: Object not found in module: object_name='score', module_path='reward.py'.
  - fires: false
    framework: verl
    log: |
      using customized reward function 'compute_score' from 'reward.py'
