id: reward-micro-batch-ignored
summary: The Megatron reward model of early verl scores its whole batch in one forward pass
frameworks: {verl: ">=0.2,<0.4"}
title: The Megatron reward model ignores its micro-batch size, and scores its whole batch at once
explanation: >-
  Before 0.4 it reads reward_model.ppo_micro_batch_size_per_gpu, which the config does not declare, in place of
  micro_batch_size_per_gpu. A large batch then runs out of GPU memory, whatever that is set to.
keys: "['reward_model.micro_batch_size_per_gpu', 'reward_model.ppo_micro_batch_size_per_gpu']"
priority: 3
config:
  severity: warning
  steps:
    - ask: Does a Megatron reward model run without the key that it reads?
      when: >-
        cfg.reward_model.enable and cfg.reward_model.strategy == 'megatron' and not given('reward_model.ppo_micro_batch_size_per_gpu')
fixes:
  - {title: Give it the micro-batch size under the key that it reads, safety: safe, changes: verl.reward_micro_batch(job)}
  - {title: Upgrade to verl 0.4 or later, safety: manual}
sources: ["https://github.com/verl-project/verl/blob/v0.3.0.post1/verl/workers/reward_model/megatron/reward_model.py"]
examples:
  - fires: warning
    framework: verl
    version: "0.2"
    script: &job |
      python3 -m verl.trainer.main_ppo --config-name=ppo_megatron_trainer reward_model.enable=True reward_model.micro_batch_size_per_gpu=4
    changes: {reward_model.ppo_micro_batch_size_per_gpu: 4}
  - {fires: false, framework: verl, version: 0.4.1, script: *job}
  - {fires: false, framework: verl, version: "0.2", set: {reward_model.enable: true}}
