id: reward-unknown-data-source
summary: verl has no reward function for the data_source of the dataset
frameworks: {verl: ''}
let:
  path: verl_rewards.function_key(job)
title: verl has no reward function for the data_source of the dataset
explanation: >-
  The data_source column selects a built-in scorer by exact name, such as openai/gsm8k. A local path, a mirror's
  name or a dataset of your own matches none, so it needs a custom reward function.
keys: "[path, path.replace('.path', '.name'), 'data.reward_fn_key', 'data.train_files', 'data.val_files']"
follows: [reward-keys-unread]
log:
  severity: error
  signatures:
    - {text: Reward function is not implemented for}
    - {text: NotImplementedError}
  steps:
    - ask: Did the choice of a scorer raise it?
      when: >-
        'Reward function' in hit.text or (hit.standing == 'root' and crash.raised_in(job, '_select_rm_score_fn',
        'default_compute_score'))
fixes:
  - title: Name a reward function or correct the column
    safety: manual
    steps:
      - Set {path} to a file with compute_score(data_source, solution_str, ground_truth, extra_info=None).
      - >-
        Or preprocess the training and validation data again with a data_source that verl/utils/reward_score/__init__.py
        lists. Old forks keep the list in main_ppo.py.
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/reward_score/__init__.py
  - https://github.com/verl-project/verl/issues/3450
  - https://github.com/areal-project/AReaL/issues/105
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      NotImplementedError: Reward function is not implemented for data_source='/data/gsm8k'
  - fires: error
    framework: verl
    version: '0.2'
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/trainer/main_ppo.py", line 40, in _select_rm_score_fn
          raise NotImplementedError
      NotImplementedError
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      NotImplementedError
