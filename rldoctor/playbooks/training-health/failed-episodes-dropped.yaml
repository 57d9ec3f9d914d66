id: failed-episodes-dropped
summary: Episodes raise in the agent loop, and the v1 trainer goes on without them
frameworks: {verl: ">=0.8"}
let:
  fatal: hit.standing == 'root' and '_run_prompt' not in hit.text
title: "{'Every episode of the batch failed in the agent loop' if fatal else 'Episodes fail in the agent loop, and are left out of the batch'}"
explanation: >-
  The v1 trainer runs episodes in the background. An exception in the agent loop, a tool or the reward function is
  only logged, by AgentLoopWorkerTQ, after "Error in _run_prompt". {'The trainer then finds no trajectory to use.' if fatal
  else 'Training goes on with fewer samples, and never sees the prompts that fail.'}
log:
  severity: "'error' if fatal else 'warning'"
  signatures:
    - {text: terminal groups with no materializable trajectories}
    - {text: "AssertionError: val_metrics={}"}
    - {text: Error in _run_prompt}
  steps:
    - ask: If validation gave nothing, was it in the v1 trainer?
      when: "'val_metrics' not in hit.text or not crash.raised_in(job, 'ray_trainer.py')"
fixes:
  - title: Fix the exception that the agent loop worker logged
    safety: manual
    steps: ["Find the first one with: grep -r -m1 -A30 'Error in _run_prompt' /tmp/ray/session_latest/logs"]
  - title: Replace groups that fail with new prompts
    safety: changes-training
    when: cfg.trainer.v1.trainer_mode == 'sync'
    hold: true
    tradeoff: It helps with rare failures only. If every episode fails, the step never ends.
    set: {cfg.trainer.v1.sampler.sync_refill_failed_groups: true}
sources:
  - https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/v1/agent_loop_tq.py
  - https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/v1/replay_buffer.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/ppo/v1/replay_buffer.py", line 493, in sample
      RuntimeError: Sync replay buffer selected terminal groups with no materializable trajectories.
  - fires: warning
    framework: verl
    log: |
      (AgentLoopWorkerTQ pid=20) ERROR:2026-08-20 10:00:00,000:Error in _run_prompt for uid=a1
      (TaskRunnerV1 pid=10) step:1 - actor/entropy:0.3 - training/global_step:1
  - {fires: false, framework: verl, log: "(TaskRunnerV1 pid=10) step:1 - actor/entropy:0.3 - training/global_step:1\n"}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/ppo/v1/trainer_base.py", line 443, in fit
      AssertionError: val_metrics={}
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/ppo/ray_trainer.py", line 972, in fit
      AssertionError: val_metrics={}
