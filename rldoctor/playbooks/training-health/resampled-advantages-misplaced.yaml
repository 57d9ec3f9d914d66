id: resampled-advantages-misplaced
summary: With PF-PPO, the v1 trainer gives each sample the advantages of another
frameworks: {verl: ">=0.8"}
title: With use_pf_ppo, each trajectory trains on another one's advantages
explanation: >-
  PF-PPO resamples the batch by reward. The v1 trainer writes the resampled advantages and returns back to
  TransferQueue under the original sample keys, and leaves the tokens where they were. Nothing fails, and the policy
  and the critic learn from noise.
keys: "['algorithm.use_pf_ppo']"
priority: 6
config:
  severity: warning
  steps:
    - ask: Does PF-PPO resample the batch?
      when: cfg.algorithm.use_pf_ppo and algorithm.estimator == 'gae'
    - ask: Does the v1 trainer run?
      when: verl.setup(job).trainer == 'v1'
fixes:
  - title: Run the earlier trainer, which resamples whole rows
    safety: changes-training
    tradeoff: That trainer is deprecated.
    set: {cfg.trainer.use_v1: false}
  - {title: Turn PF-PPO off, safety: changes-training, set: {cfg.algorithm.use_pf_ppo: false}}
sources: ["https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/v1/trainer_base.py"]
examples:
  - {fires: warning, framework: verl, base: verl-ppo, set: {algorithm.use_pf_ppo: true}, changes: {trainer.use_v1: false}}
  - {fires: false, framework: verl, base: verl-ppo, set: {algorithm.use_pf_ppo: true, trainer.use_v1: false}}
  - {fires: false, framework: verl, set: {algorithm.use_pf_ppo: true}}
