id: reward-function-raised
summary: The reward function raised an exception
priority: 2
fallback: true
supersedes: [unrecognised-failure]
title: 'The reward function failed: {crash.headline(crash.root(job))}'
explanation: >-
  It came from {crash.location(crash.root(job))}. One response or ground truth that the scorer does not expect,
  or one time-out of a judge or sandbox, ends the whole job.
keys: >-
  [name for name in ['custom_reward_function.path', 'reward.custom_reward_function.path', 'worker.reward.reward_function']
  if job.accepts(name)]
log:
  severity: error
  steps:
    - ask: Did a fatal exception pass through a scorer?
      when: >-
        crash.failed(job) and crash.root(job).fatal and crash.root(job).weight != 'severe' and crash.passed_through(job,
        'compute_score ', 'compute_score(', 'compute_score_', 'reward_score/', 'reward_func', 'reward_manager/')
      cites: crash.cite(crash.root(job).line)
fixes:
  - title: Make the scorer survive any response
    safety: manual
    steps:
      - >-
        Catch exceptions and time-outs in it and return the lowest score. Check that ground_truth has the type
        it expects in every data file.
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/reward_manager/naive.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/reward.py", line 40, in compute_score
      ZeroDivisionError: division by zero
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ZeroDivisionError: division by zero
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/main_ppo.py", line 9, in <module>
          ray.get(main_task.remote(config, compute_score))
        File "/w/verl/workers/fsdp_workers.py", line 9, in init_model
          self.rollout = build()
      LookupError: no rollout
