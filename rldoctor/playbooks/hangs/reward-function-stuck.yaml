id: reward-function-stuck
summary: The log ends in a timeout of the reward function, which can hang the job
priority: 1
title: The log ends in a timeout of the reward function, which can hang the job
explanation: >-
  sympy and regular expressions can run for ever on one degenerate response, and a timeout that does not kill
  the process leaves the pool blocked. The GPUs then sit idle.
keys: >-
  [name for name in ['reward_model.reward_manager', 'reward.reward_manager.name', 'custom_reward_function.path',
  'reward.custom_reward_function.path', 'worker.reward.reward_function'] if job.accepts(name)]
config:
  severity: note
  title: The prime reward manager can hang the job, with the GPUs idle
  explanation: >-
    It scores in a pool of forked processes. {'Before 0.4, a worker that outlasts its timeout is not reliably killed, and the
    pool then never shuts down.' if job.runs('verl', '<0.4') else 'Forked from the Ray task of launch_reward_fn_async, they
    are reported to stall now and then.'}
  steps:
    - ask: Is it used in an early release, or from a Ray task?
      when: >-
        cfg.reward_model.reward_manager == 'prime' and (job.runs('verl', '<0.4') or cfg.reward_model.launch_reward_fn_async)
log:
  severity: warning
  signatures:
    - {text: Timeout during comparison}
    - {text: Timeout during parsing}
    - {text: Error during comparison}
    - {text: Timeout occurred for completion}
    - {text: '[Timeout] Task timeout'}
    - {text: Global timeout in reward computing}
    - {text: Operation timed out!}
    - {text: Computing reward timeout after}
    - {text: Reward computation timed out after}
  steps:
    - ask: Did no step follow, and no other failure?
      when: >-
        hit.standing != 'survived' and (not crash.failed(job) or crash.passed_through(job, 'math_verify', 'sympy',
        'compute_score'))
fixes:
  - title: Score in the driver, one response at a time
    safety: safe
    when: fired('config')
    tradeoff: It is slower, and only the reward function's own timeout applies.
    hold: true
    set: {cfg.reward_model.reward_manager: "'naive'"}
  - title: Score in a process that can be killed
    safety: manual
    steps:
      - If no step follows, run py-spy dump on the driver and see whether it is in compute_score.
      - Give each call a hard timeout in a subprocess, and score only the last few hundred characters of a response.
sources:
  - https://github.com/verl-project/verl/pull/1466
  - https://github.com/verl-project/verl/issues/3290
  - https://github.com/verl-project/verl/pull/6673
  - https://github.com/rllm-org/rllm/pull/433
  - https://github.com/SkyworkAI/Skywork-OR1/issues/49
examples:
  - fires: warning
    framework: verl
    log: |
      (main_task pid=2) step:1 - actor/grad_norm:0.2
      (main_task pid=2) ERROR:2025-06-19 16:11:03,873:Timeout during comparison
  - fires: false
    framework: verl
    log: |
      (main_task pid=2) Timeout during comparison
      (main_task pid=2) step:1 - actor/grad_norm:0.2
  - {fires: note, framework: verl, version: 0.3.0, set: {reward_model.reward_manager: prime}}
  - {fires: false, framework: verl, version: 0.5.0, set: {reward_model.reward_manager: prime}}
