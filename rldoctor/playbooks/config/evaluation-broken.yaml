id: evaluation-broken
summary: Some OpenRLHF releases fail at their first evaluation
frameworks: {openrlhf: ">=0.7.4,<0.9.2"}
let:
  undefined: job.runs('openrlhf', '==0.9.1')
title: Evaluation on --eval_dataset cannot run in this OpenRLHF release
explanation: >-
  In 0.9.1 it reads n_samples_per_prompt, a name that it never defines. In 0.7.4.post1 and post2 it takes a list of
  sample batches for a single one. Training stops at the first evaluation.
keys: "['eval_dataset', 'eval_steps']"
config:
  severity: error
  steps:
    - ask: Is it one of these releases, and its synchronous trainer?
      when: not cfg.async_train if undefined else job.choice.label in ('0.7.4.post1', '0.7.4.post2')
    - ask: Does the job evaluate?
      when: cfg.eval_dataset and cfg.eval_steps > 0
log:
  severity: error
  signatures:
    - {text: "name 'n_samples_per_prompt' is not defined"}
    - {text: "'list' object has no attribute 'sequences'"}
fixes:
  - {title: "Use OpenRLHF {'0.9.2' if undefined else '0.7.5'} or later", safety: manual}
  - {title: Train without evaluation, safety: safe, hold: true, tradeoff: No validation scores are logged., remove: [eval_dataset]}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.9.1/openrlhf/trainer/ppo_trainer.py
  - https://github.com/OpenRLHF/OpenRLHF/commit/c438a86a
examples:
  - {fires: error, framework: openrlhf, base: flat, version: 0.9.1, remove: [bf16], set: {eval_dataset: data/test, eval_steps: 5}}
  - {fires: error, framework: openrlhf, base: flat, version: 0.7.4.post2, set: {eval_dataset: data/test, eval_steps: 5}}
  - {fires: false, framework: openrlhf, base: flat, version: 0.7.4, set: {eval_dataset: data/test, eval_steps: 5}}
