id: reward-signal-in-thread
summary: The reward function sets a signal-based timeout outside the main thread
priority: 2
title: The reward function sets a signal-based timeout outside the main thread
explanation: >-
  math_verify and most timeout decorators use signal.alarm, which fails in the threads that score responses. Where
  the exception is caught, every answer gets a reward of zero.
keys: >-
  [name for name in ['custom_reward_function.path', 'reward.custom_reward_function.path', 'reward_model.reward_manager',
  'reward.reward_manager.name', 'worker.reward.reward_function'] if job.accepts(name)]
log:
  severity: "'error' if hit.standing == 'root' else 'warning'"
  signatures:
    - {text: signal only works in main thread}
    - {text: doesn't support threaded environment}
  steps:
    - ask: Is it not Ray's own notice?
      when: >-
        'SIGTERM' not in hit.text and (hit.standing == 'root' or 'threaded' in hit.text or hit.failure is None
        or any(['math' in frame.file or 'reward' in frame.file for frame in hit.failure.frames]))
fixes:
  - title: Score in separate processes, where signals work
    safety: safe
    when: job.runs('verl', '>=0.7.1') and cfg[verl_rewards.manager_key(job)] == 'naive'
    hold: true
    tradeoff: The remote manager takes no async function, and each of its processes reserves a CPU.
    set: {"cfg[verl_rewards.manager_key(job)]": "'remote'"}
  - title: Time out without signals
    safety: manual
    steps:
      - With math_verify 0.8 or later, call parse(..., parsing_timeout=None) and verify(..., timeout_seconds=None).
      - To keep a time limit, score in a subprocess, as with timeout_decorator's use_signals=False.
sources:
  - https://github.com/verl-project/verl/blob/v0.7.1/verl/experimental/reward_loop/reward_manager/remote.py
  - https://github.com/verl-project/verl/pull/5635
  - https://github.com/huggingface/Math-Verify/issues/55
  - https://github.com/ganler/code-r1/issues/10
examples:
  - fires: error
    framework: verl
    changes: {reward.reward_manager.name: remote}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: signal only works in main thread of the main interpreter
  - fires: false
    framework: verl
    log: |
      SIGTERM handler is not set because current thread is not the main thread.
