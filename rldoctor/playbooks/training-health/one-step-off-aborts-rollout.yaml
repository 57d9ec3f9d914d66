id: one-step-off-aborts-rollout
summary: The one-step-off trainer of verl 0.7.1 aborts the rollout that runs beside the update
frameworks: {verl: ">=0.7.1,<0.8"}
title: The one-step-off trainer syncs weights before the rollout has finished, which aborts its requests
explanation: >-
  It syncs twice in a step, and the second sync cancels whatever is still being generated. From the second step on,
  steps are suspiciously fast, responses are cut short and the reward falls.
priority: 4
config:
  severity: warning
  steps:
    - ask: Does the one-step-off trainer run?
      when: has('rollout.nnodes') and verl.setup(job).trainer == 'one_step_off'
fixes:
  - title: Use verl 0.8 or later
    safety: manual
    steps: ["Or delete the call of _fit_update_weights from fit_step in verl/experimental/one_step_off_policy/ray_trainer.py."]
sources: ["https://github.com/verl-project/verl/commit/d6d8ec4f0"]
examples:
  - fires: warning
    framework: verl
    version: 0.7.1
    script: &script |
      python3 -m verl.experimental.one_step_off_policy.main_ppo algorithm.adv_estimator=grpo rollout.nnodes=1 rollout.n_gpus_per_node=4
  - {fires: false, framework: verl, version: 0.8.0, script: *script}
  - {fires: false, framework: verl, version: 0.7.1, base: verl-async}
