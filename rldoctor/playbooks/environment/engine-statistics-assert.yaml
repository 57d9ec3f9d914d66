id: engine-statistics-assert
summary: vLLM's statistics logger fails on a step that has no statistics
title: vLLM's statistics logging failed on an engine step without scheduler statistics
explanation: The offline engine checks for them only when its logger is on, which disable_log_stats=False does.
keys: switches.keys(job, 'no-engine-stats')
log:
  severity: error
  signatures:
    - text: assert outputs.scheduler_stats is not None
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Turn the engine's statistics off
    safety: safe
    changes: switches.turn(job, 'no-engine-stats')
  - title: Start vLLM with disable_log_stats=True
    safety: manual
sources:
  - https://github.com/verl-project/verl/issues/4057
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/v1/engine/llm_engine.py
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.rollout.disable_log_stats: false}
    changes: {actor_rollout_ref.rollout.disable_log_stats: true}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/engine/llm_engine.py", line 40, in step
          assert outputs.scheduler_stats is not None
      AssertionError
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.disable_log_stats: false}}
