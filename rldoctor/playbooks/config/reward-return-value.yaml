id: reward-return-value
summary: The reward function returned something other than a number
frameworks: {verl: '', easyr1: ''}
priority: -1
title: The reward function returned something other than a number
explanation: >-
  It must return a float for every response, or a dict with a numeric 'score' ('overall' in EasyR1). A branch
  with no return gives None, and the prime manager and older ones take no dict.
keys: >-
  [name for name in ['custom_reward_function.path', 'reward.custom_reward_function.path', 'worker.reward.reward_function']
  if job.accepts(name)]
log:
  severity: error
  signatures:
    - {text: "can't assign a ", pattern: to a torch}
    - {text: "KeyError: 'score'"}
    - {text: 'KeyError: ', pattern: 'KeyError: 0$'}
    - {text: 'must be real number, not'}
    - {text: float() argument must be a string or a}
  steps:
    - ask: Did the reward manager raise it?
      when: >-
        hit.standing == 'root' and (crash.raised_in(job, 'prime.py') if hit.text.endswith(': 0') else crash.passed_through(job, 'reward', 'Reward'))
fixes:
  - title: Use the naive manager, which takes a dict
    safety: safe
    tradeoff: Responses are scored one after another.
    when: crash.raised_in(job, 'prime.py') and hit.text.endswith(' 0')
    set: {cfg.reward_model.reward_manager: "'naive'"}
  - title: Return a float on every path
    safety: manual
    steps:
      - Return 0.0 where no answer is found or an exception is caught, and convert the result with float().
sources:
  - https://github.com/verl-project/verl/issues/1070
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/reward_manager/naive.py
examples:
  - fires: error
    framework: verl
    version: "0.4.1"
    set: {reward_model.reward_manager: prime}
    changes: {reward_model.reward_manager: naive}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/reward_manager/prime.py", line 1, in parallel_compute_score_async
      KeyError: 0
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/reward_manager/naive.py", line 40, in __call__
      TypeError: can't assign a NoneType to a torch.FloatTensor
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TypeError: can't assign a NoneType to a torch.FloatTensor
