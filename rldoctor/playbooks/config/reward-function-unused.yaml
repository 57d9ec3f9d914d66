id: reward-function-unused
summary: The reward model's scores replace those of the custom reward function
frameworks: {verl: ">=0.3,<0.7"}
title: The custom reward function is never called in training
explanation: >-
  With reward_model.enable on, the built-in reward managers return the model's rm_scores as they are. The function
  scores only the validation set.
keys: "['reward_model.enable', 'custom_reward_function.path']"
config:
  severity: note
  steps:
    - ask: Are both a reward model and a function set?
      when: cfg.reward_model.enable and cfg.custom_reward_function.path
    - ask: Does a built-in manager choose between them?
      when: >-
        cfg.reward_model.reward_manager in ('naive', 'prime', 'batch', 'dapo') and not verl.setup(job).has_reward_pool
fixes:
  - {title: Train on the function alone, safety: changes-training, set: {cfg.reward_model.enable: false}}
  - {title: "To combine both, write a reward manager that adds rm_scores to the function's score", safety: manual}
sources: ["https://github.com/verl-project/verl/blob/v0.5.0/verl/workers/reward_manager/naive.py"]
examples:
  - {fires: note, framework: verl, version: "0.5.0", set: {reward_model.enable: true, custom_reward_function.path: reward.py}}
  - {fires: false, framework: verl, version: "0.5.0", set: {custom_reward_function.path: reward.py}}
