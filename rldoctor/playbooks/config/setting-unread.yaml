id: setting-unread
summary: A setting is accepted, and this job never reads it
frameworks: {verl: "", easyr1: ">=0.3", openrlhf: ""}
each:
  problem: >-
    unread_flags.settings(job) if job.runs('openrlhf') else unread.settings(job) if job.runs('verl') or cfg.trainer.val_only else []
title: "{problem.title}"
explanation: "{problem.detail}"
keys: problem.keys
priority: -3
config:
  severity: problem.severity
  steps:
    - ask: Does the job's code path pass the setting by?
      when: problem is not None
fixes:
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.guesses}, changes: remedy.changes}
  - title: "{remedy.title}"
    safety: changes-training
    tradeoff: The job runs as it does now.
    choose: {remedy: problem.last_resort}
    changes: remedy.changes
sources:
  - "https://github.com/verl-project/verl/issues/5354"
  - "https://github.com/verl-project/verl/blob/v0.7.0/verl/experimental/agent_loop/agent_loop.py"
  - "https://github.com/verl-project/verl/commit/b4c13ce6f"
  - "https://github.com/verl-project/verl/commit/beb624610"
  - "https://github.com/verl-project/verl/commit/2bce16954"
  - "https://github.com/OpenRLHF/OpenRLHF/issues/822"
  - "https://github.com/OpenRLHF/OpenRLHF/blob/v0.8.5/openrlhf/trainer/ray/ppo_actor.py"
examples:
  - {fires: warning, framework: verl, version: "0.2", set: {actor_rollout_ref.actor.ppo_epochs: 4}}
  - {fires: false, framework: verl, version: "0.4.1", set: {actor_rollout_ref.actor.ppo_epochs: 4}}
  - {fires: note, framework: verl, version: "0.4.1", set: {actor_rollout_ref.actor.shuffle: true}}
  - {fires: note, framework: verl, version: "0.5.0", set: {actor_rollout_ref.rollout.max_num_seqs: 64}}
  - {fires: false, framework: verl, version: "0.6.0", set: {actor_rollout_ref.rollout.max_num_seqs: 64}}
  - {fires: note, framework: verl, version: "0.5.0", set: {actor_rollout_ref.rollout.name: sglang, actor_rollout_ref.rollout.engine_kwargs.sglang.attention_backend: triton}}
  - {fires: warning, framework: verl, version: "0.6.0", set: {actor_rollout_ref.model.override_config.attn_implementation: eager}}
  - {fires: false, framework: verl, version: "0.6.1", set: {actor_rollout_ref.model.override_config.attn_implementation: eager}}
  - {fires: warning, framework: easyr1, set: {trainer.val_only: true, trainer.val_before_train: false}}
  - {fires: warning, framework: verl, set: {reward.custom_reward_function.name: score}}
  - {fires: warning, framework: verl, set: {trainer.val_only: true, trainer.val_before_train: false}, changes: {trainer.val_before_train: true}}
  - {fires: warning, framework: verl, version: "0.5.0", set: {actor_rollout_ref.rollout.val_kwargs.temperature: 0.6}}
  - {fires: warning, framework: verl, version: "0.7.0", set: {actor_rollout_ref.rollout.top_k: 20}}
  - {fires: warning, framework: verl, version: "0.8.0", set: {actor_rollout_ref.rollout.ignore_eos: true}}
  - {fires: false, framework: verl, version: "0.7.1", set: {actor_rollout_ref.rollout.top_k: 20}}
  - {fires: false, framework: verl, set: {trainer.val_only: true, actor_rollout_ref.rollout.val_kwargs.temperature: 0.6}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.rollout.val_kwargs.do_sample: true}, changes: {actor_rollout_ref.rollout.val_kwargs.temperature: 1.0}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.rollout.val_kwargs.do_sample: false, actor_rollout_ref.rollout.val_kwargs.temperature: 1.0}}
  - {fires: warning, framework: verl, version: "0.6.1", set: {actor_rollout_ref.model.custom_chat_template: text}}
  - {fires: false, framework: verl, version: "0.6.1", set: {actor_rollout_ref.model.custom_chat_template: text, actor_rollout_ref.rollout.mode: async}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.freeze_vision_tower: true}}
  - {fires: false, framework: verl, version: "0.6.1", set: {actor_rollout_ref.actor.freeze_vision_tower: true}}
  - {fires: warning, framework: verl, base: megatron, version: "0.6.1", set: {actor_rollout_ref.actor.optim.betas: [0.9, 0.95]}}
  - {fires: false, framework: verl, version: "0.6.1", set: {actor_rollout_ref.actor.optim.betas: [0.9, 0.95]}}
  - {fires: warning, framework: verl, base: megatron, version: "0.6.1", set: {actor_rollout_ref.model.lora_rank: 32}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.optim.total_training_steps: 100}, changes: {trainer.total_training_steps: 100}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.optim.total_training_steps: 100, trainer.total_training_steps: 100}}
  - {fires: warning, framework: verl, version: "0.6.1", set: &no_steps {actor_rollout_ref.actor.optim.lr_warmup_steps: 0, actor_rollout_ref.actor.optim.lr_warmup_steps_ratio: 0.1}}
  - {fires: false, framework: verl, set: *no_steps}
  - {fires: warning, framework: verl, set: {<<: *no_steps, actor_rollout_ref.actor.optim.lr_warmup_steps: 10}}
  - {fires: warning, framework: verl, base: megatron, version: "0.4.0", set: {actor_rollout_ref.actor.optim.lr_warmup_steps: 10}}
  - {fires: false, framework: verl, base: megatron, version: "0.4.1", set: {actor_rollout_ref.actor.optim.lr_warmup_steps: 10}}
  - {fires: false, framework: openrlhf}
  - {fires: note, framework: openrlhf, set: {reward.normalize_enable: true}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.6.4", set: {normalize_reward: true}}
  - {fires: note, framework: openrlhf, set: {eval.dataset: data/test.jsonl}, changes: {eval.steps: 10}}
  - {fires: note, framework: openrlhf, set: {ds.lora.alpha: 32}}
  - {fires: note, framework: openrlhf, base: ppo, version: "0.6.4", set: {ref_reward_offload: true, zero_stage: 2}, changes: {zero_stage: 3}}
  - {fires: note, framework: openrlhf, base: ppo, version: "0.6.4", set: {ptx_coef: 0.1}}
  - {fires: warning, framework: openrlhf, base: flat, version: "0.8.5", set: {disable_ds_ckpt: true}}
  - {fires: false, framework: openrlhf, base: flat, version: "0.9.2", set: {disable_ds_ckpt: true}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.model.tiled_mlp.enabled: true}}
  - {fires: false, framework: verl, version: 0.7.1, set: {actor_rollout_ref.model.tiled_mlp.enabled: true}}
  - {fires: warning, framework: verl, version: 0.7.0, set: {actor_rollout_ref.rollout.over_sample_rate: 0.2}}
  - {fires: warning, framework: verl, base: verl-async, set: {actor_rollout_ref.actor.use_rollout_log_probs: false}, changes: {algorithm.rollout_correction.bypass_mode: false}}
  - {fires: note, framework: verl, base: verl-async, set: {trainer.total_training_steps: 100}}
  - {fires: warning, framework: verl, base: verl-async, remove: [actor_rollout_ref.rollout.n], set: {rollout.n: 16}, changes: {actor_rollout_ref.rollout.n: 16}}
  - {fires: false, framework: verl, base: verl-async, set: {actor_rollout_ref.actor.optim.total_training_steps: 1600}}
