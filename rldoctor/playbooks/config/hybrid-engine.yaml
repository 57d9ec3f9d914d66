id: hybrid-engine
summary: hybrid_engine contradicts the entry point
frameworks: {verl: "", easyr1: ""}
let:
  switch: "'worker.hybrid_engine' if job.runs('easyr1') else 'actor_rollout_ref.hybrid_engine'"
  trainer: "'v0' if job.runs('easyr1') else verl.setup(job).trainer"
title: "hybrid_engine must be {not cfg[switch]} for this entry"
explanation: >-
  The entry decides whether the rollout shares the actor's GPUs: EasyR1 and verl's main_ppo always share them, and
  verl's async entries never do.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does the switch contradict the trainer?
      when: "trainer in (('fully_async', 'one_step_off') if cfg[switch] else ('v0',))"
log:
  severity: error
  title: hybrid_engine contradicts the entry point
  signatures:
    - {text: "Currently, only support hybrid engine"}
    - {text: "assert not self.hybrid_engine"}
fixes:
  - {title: "Set it to {not cfg[switch]}", safety: safe, set: {"cfg[switch]": "not cfg[switch]"}}
sources:
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/experimental/fully_async_policy/fully_async_trainer.py
  - https://github.com/hiyouga/EasyR1/blob/main/verl/trainer/ray_trainer.py
examples:
  - {fires: error, framework: verl, base: async, remove: [actor_rollout_ref.hybrid_engine]}
  - {fires: false, framework: verl, base: async}
  - {fires: error, framework: easyr1, set: {worker.hybrid_engine: false}}
  - {fires: false, framework: easyr1}
