id: remax-several-samples
summary: ReMax with several samples per prompt fails in verl 0.5 and 0.6.0
frameworks: {verl: ">=0.5,<0.6.1"}
title: ReMax fails with rollout.n={batch.samples_per_prompt} in this release
explanation: >-
  The greedy baseline is generated from the batch after it was repeated, and then joined to the batch before the
  repeat. It is a bug that verl 0.6.1 fixed.
keys: "['actor_rollout_ref.rollout.n', 'algorithm.adv_estimator']"
supersedes: [batch-sizes-disagree]
config:
  severity: error
  steps:
    - ask: Does ReMax draw several samples?
      when: algorithm.estimator == 'remax' and batch.samples_per_prompt > 1
log:
  severity: error
  signatures:
    - {text: Two tensor dict must have identical batch size}
  steps:
    - ask: Is that the job's estimator?
      when: algorithm.estimator == 'remax' and batch.samples_per_prompt > 1
fixes:
  - {title: Upgrade to verl 0.6.1 or later, safety: manual}
  - {title: Draw one sample per prompt, safety: changes-training, set: {batch.samples_per_prompt: 1}}
sources: ["https://github.com/verl-project/verl/commit/a80ed95e7"]
examples:
  - {fires: error, framework: verl, version: "0.5.0", set: {algorithm.adv_estimator: remax}}
  - {fires: false, framework: verl, version: "0.6.1", set: {algorithm.adv_estimator: remax}}
