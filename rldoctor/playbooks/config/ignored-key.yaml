id: ignored-key
summary: An added key is accepted, but nothing reads it
frameworks: {verl: "", mindspeed_rl: ""}
each: {item: keys.ignored_keys(job)}
title: "{item.title}"
explanation: >-
  {item.detail} Hydra accepts any key that is added, so the job starts and the setting that was meant keeps its default.
keys: item.keys
config:
  severity: item.severity
  stops_at: start-up
  steps:
    - ask: Is an added key one that this version does not read?
      when: item is not None
fixes:
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: item.guesses}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: item.last_resort}, changes: remedy.changes}
sources:
  - https://github.com/facebookresearch/hydra/blob/v1.3.2/hydra/_internal/config_loader_impl.py
examples:
  - {fires: warning, framework: verl, set: {data.enable_thinking: false}, changes: {data.apply_chat_template_kwargs.enable_thinking: false}}
  - fires: warning
    framework: verl
    changes: {trainer.save_freq: 10}
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        +trainer.save_frequ=10
  - fires: note
    framework: verl
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        +trainer.colour=blue
  - fires: false
    framework: verl
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        +data.apply_chat_template_kwargs.enable_thinking=False
  - {fires: warning, framework: verl, version: 0.5.0, set: {actor_rollout_ref.rollout.micro_batch_size: 8}}
  - {fires: false, framework: verl, version: 0.5.0, set: {actor_rollout_ref.rollout.name: hf, actor_rollout_ref.rollout.micro_batch_size: 8}}
  - {fires: note, framework: verl, version: 0.6.1, set: {reward_model.model.type: generative, reward_model._target_: my.Config}}
