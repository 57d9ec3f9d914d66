id: validation-skipped
summary: Validation gives no metrics for data that a reward model scores
frameworks: {verl: ">=0.4,<0.7.1"}
title: Validation returns nothing, since the data is scored by the reward model
explanation: >-
  With reward_model.enable, verl validates only by a rule. Where the validation rows have the reward_model style "model"
  it returns no metrics, and the validation before training asserts that there are some.
keys: "['trainer.val_before_train', 'reward_model.enable']"
log:
  severity: error
  signatures:
    - {text: "AssertionError: val_metrics={}"}
  steps:
    - ask: May the job have a reward model, in a trainer before v1?
      when: otherwise(cfg.reward_model.enable, True) and not crash.raised_in(job, 'v1/trainer_base.py', 'main_ppo_sync.py')
fixes:
  - {title: Do not validate before training, safety: safe, set: {cfg.trainer.val_before_train: false}}
  - {title: "Give the validation rows the style \"rule\", a ground truth and a reward function", safety: manual}
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/verl/trainer/ppo/ray_trainer.py"]
examples:
  - {fires: error, framework: verl, version: "0.6.1", set: {reward_model.enable: true}, log: &empty "Traceback (most recent call last):\nAssertionError: val_metrics={}\n"}
  - {fires: error, framework: verl, version: "0.6.1", base: none, log: *empty}
  - {fires: false, framework: verl, version: "0.6.1", log: *empty}
  - {fires: false, framework: verl, version: "0.6.1", log: "Initial validation metrics: {'val-core/gsm8k/reward/mean@1': 0.4}\n"}
