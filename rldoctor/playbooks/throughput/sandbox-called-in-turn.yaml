id: sandbox-called-in-turn
summary: Code is sent to the sandbox one response at a time, while the GPUs wait
frameworks: {verl: ">=0.4,<0.7"}
title: "The naive reward manager sends a step's {batch.samples:,} responses to the sandbox one after another"
explanation: >-
  It scores serially in the driver, so sandbox_fusion.max_concurrent only spreads the test cases of one response. The
  GPUs are idle until the last has run.
config:
  severity: note
  steps:
    - ask: Does the naive manager call Sandbox Fusion after a synchronous rollout?
      when: >-
        cfg.reward_model.sandbox_fusion.url and cfg.reward_model.reward_manager == 'naive'
        and cfg.actor_rollout_ref.rollout.mode == 'sync' and not cfg.custom_reward_function.path
fixes:
  - title: Score in parallel processes, with the prime manager
    safety: safe
    hold: true
    tradeoff: The sandbox gets many calls at once, and a response that outlasts the manager's timeout scores 0.
    set: {cfg.reward_model.reward_manager: "'prime'"}
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/docs/examples/sandbox_fusion_example.rst"]
examples:
  - {fires: note, framework: verl, version: 0.5.0, set: {reward_model.sandbox_fusion.url: "http://sandbox/run_code"}}
  - {fires: false, framework: verl, version: 0.5.0, set: {reward_model.sandbox_fusion.url: "http://sandbox/run_code", reward_model.reward_manager: prime}}
  - {fires: false, framework: verl, version: 0.5.0}
