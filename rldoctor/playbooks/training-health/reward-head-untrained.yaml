id: reward-head-untrained
summary: OpenRLHF found no value head in the reward model, and made a random one
frameworks: {openrlhf: ""}
title: The reward model's value head was newly initialised, so its rewards are noise
explanation: >-
  The checkpoint has no weight under {openrlhf.flags(job).spelt('ds.value_head_prefix')}. Either it is a plain language
  model, or its head has another name: the default changed from value_head to score in 0.5.3.
keys: "[openrlhf.flags(job).key('ds.value_head_prefix'), openrlhf.flags(job).key('reward.model_name_or_path')]"
priority: -1
config:
  severity: note
  title: The reward model is the actor's own checkpoint, whose value head would be random
  explanation: A language model has no trained value head. OpenRLHF makes a random one, so the rewards are noise and nothing is learnt.
  steps:
    - ask: Is one checkpoint given as both actor and reward model?
      when: reward.present and reward.model_path == actor.model_path
log:
  severity: warning
  signatures:
    - {text: Some weights of RewardModel were not initialized}
fixes:
  - title: Load the trained head
    safety: manual
    steps: ["Look up the head's name in the checkpoint's weight index, and pass it as the prefix. Use a model that was trained as a reward model."]
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/models/model.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.5.3/openrlhf/cli/train_ppo_ray.py
examples:
  - {fires: warning, framework: openrlhf, log: "Some weights of RewardModel were not initialized from the model checkpoint at m and are newly initialized: ['score.weight']\n"}
  - {fires: false, framework: openrlhf, log: "Some weights of CriticModel were not initialized from the model checkpoint at m and are newly initialized: ['score.weight']\n"}
  - {fires: note, framework: openrlhf, base: ppo, version: "0.6.4"}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.6.4", set: {reward_pretrain: /models/qwen-rm}}
