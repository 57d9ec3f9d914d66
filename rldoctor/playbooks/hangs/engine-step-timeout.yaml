id: engine-step-timeout
summary: One step of the rollout engine outlasted its watchdog
title: The rollout engine's watchdog timed out on one step
explanation: >-
  A forward pass or a call to the engine's workers hung or took minutes: a tensor parallel rank that died or deadlocked,
  first-time kernel compilation, or a very long prefill.
keys: >-
  switches.keys(job, 'VLLM_EXECUTE_MODEL_TIMEOUT_SECONDS', 'VLLM_ENGINE_ITERATION_TIMEOUT_S', 'rollout.eager', 'rollout.tp')
  + (['actor_rollout_ref.rollout.engine_kwargs.sglang.watchdog_timeout'] if job.runs('verl', '>=0.6') and 'watchdog' in hit.text else [])
priority: -1
log:
  severity: error
  signatures:
    - text: Watchdog timeout (self.watchdog_timeout
    - text: RPC call to
      pattern: RPC call to \w+ timed out
    - text: Engine iteration timed out
    - text: watchdog timeout (self.watchdog_timeout
      pattern: 'self\.soft=False'
  steps:
    - ask: Did nothing worse come first?
      when: not crash.failed(job) or hit.standing == 'root' or crash.root(job).weight in ('symptom', 'wrapper')
fixes:
  - title: Look for a stuck rank before you raise the timeout
    safety: manual
    steps:
      - Read the log of each engine rank for an earlier error.
      - >-
        If the step is only slow, raise SGLang's watchdog_timeout, or vLLM's VLLM_EXECUTE_MODEL_TIMEOUT_SECONDS (V1)
        or VLLM_ENGINE_ITERATION_TIMEOUT_S (V0).
      - >-
        If it hangs with tensor parallelism, try enforce_eager, disable_custom_all_reduce and NCCL_P2P_DISABLE=1.
  - title: Give a step of vLLM half an hour
    safety: safe
    when: "'watchdog_timeout' not in hit.text"
    tradeoff: A real hang is reported later.
    hold: true
    env: {VLLM_EXECUTE_MODEL_TIMEOUT_SECONDS: 1800, VLLM_ENGINE_ITERATION_TIMEOUT_S: 1800}
    steps: ["On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env."]
  - title: Give a step of SGLang half an hour
    safety: safe
    when: "'watchdog_timeout' in hit.text and job.runs('verl', '>=0.6')"
    tradeoff: A real hang is reported later.
    hold: true
    set: {cfg.actor_rollout_ref.rollout.engine_kwargs.sglang.watchdog_timeout: 1800}
sources:
  - https://github.com/sgl-project/sglang/blob/v0.5.5/python/sglang/srt/managers/scheduler_runtime_checker_mixin.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/v1/executor/multiproc_executor.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TimeoutError: RPC call to execute_model timed out.
  - fires: false
    framework: verl
    log: |
      server_args=ServerArgs(watchdog_timeout=300)
  - fires: true
    framework: verl
    log: |
      [2026-03-02 10:15:01 TP0] Scheduler watchdog timeout (self.watchdog_timeout=300, self.soft=False)
