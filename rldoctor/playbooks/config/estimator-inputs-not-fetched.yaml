id: estimator-inputs-not-fetched
summary: The v1 trainer does not give ReMax, GDPO or the optimal token baseline what they are computed from
frameworks: {verl: ">=0.8"}
let:
  lacking: >-
    'the reward of a greedy response' if algorithm.estimator == 'remax' and job.runs('verl', '>=0.9')
    else 'the parts of the reward' if algorithm.estimator == 'gdpo' and otherwise(cfg.algorithm.gdpo_reward_keys, None)
    else 'sum_pi_squared' if str(algorithm.estimator).endswith('optimal_token_baseline')
    and cfg.actor_rollout_ref.actor.calculate_sum_pi_squared else None
title: The v1 trainer does not support adv_estimator={algorithm.estimator}
explanation: >-
  It fetches a fixed list of fields from TransferQueue to compute advantages. This estimator also needs {lacking},
  so the first step stops after its rollout.
keys: "['algorithm.adv_estimator', 'trainer.use_v1']"
supersedes: [optimal-baseline, batch-field-missing, library-call-changed]
config:
  severity: warning
  steps:
    - ask: Does the v1 trainer run an estimator that needs another field?
      when: lacking and verl.setup(job).trainer == 'v1'
log:
  severity: error
  title: The v1 trainer does not give the advantage estimator a field that it needs
  explanation: >-
    It fetches a fixed list of fields from TransferQueue to compute advantages. ReMax, GDPO and the optimal token
    baseline each need one more, which only the earlier trainer passes.
  signatures:
    - {text: "required positional argument: 'reward_baselines'"}
    - {text: optimal baseline requires sum_pi_squared}
    - {text: not found in TensorDict with keys, pattern: 'key \W*prompts'}
  steps:
    - ask: Was it as that trainer computed advantages?
      when: crash.passed_through(job, 'compute_advantage_for_multi_trajectories')
fixes:
  - title: Run the earlier trainer
    safety: safe
    tradeoff: That trainer is deprecated.
    set: {cfg.trainer.use_v1: false}
  - {title: Launch verl.trainer.main_ppo in place of main_ppo_sync, safety: manual, when: "job.runs('verl', '<0.9')"}
  - title: Use GRPO
    safety: changes-training
    when: batch.samples_per_prompt > 1
    set: {cfg.algorithm.adv_estimator: "'grpo'"}
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/v1/trainer_base.py"]
examples:
  - {fires: warning, framework: verl, set: {algorithm.adv_estimator: remax}, changes: {trainer.use_v1: false}}
  - {fires: warning, framework: verl, set: {algorithm.adv_estimator: optimal_token_baseline, actor_rollout_ref.actor.calculate_sum_pi_squared: true}}
  - {fires: false, framework: verl, set: {algorithm.adv_estimator: remax, trainer.use_v1: false}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/ppo/v1/utils.py", line 168, in compute_advantage_for_multi_trajectories
        File "/w/verl/trainer/ppo/ray_trainer.py", line 280, in compute_advantage
      TypeError: compute_remax_outcome_advantage() missing 1 required positional argument: 'reward_baselines'
