id: feature-left-off
summary: An option is given a value, and the feature that reads it is off
frameworks: {verl: ">=0.4"}
each: {problem: dormant.settings(job)}
title: "{problem.title}"
explanation: "{problem.detail}"
keys: problem.keys
priority: -1
config:
  severity: problem.severity
  steps:
    - ask: Is the option's feature off?
      when: problem is not None
fixes:
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.guesses}, changes: remedy.changes}
  - title: "{remedy.title}"
    safety: changes-training
    tradeoff: The job runs as it does now.
    choose: {remedy: problem.last_resort}
    changes: remedy.changes
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/fsdp_workers.py
  - https://github.com/verl-project/verl/blob/v0.6.0/verl/trainer/ppo/ray_trainer.py
  - https://github.com/verl-project/verl/blob/v0.5.0/recipe/dapo/config/dapo_trainer.yaml
  - https://github.com/verl-project/verl/issues/2966
examples:
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.policy_loss.kl_cov_ratio: 0.002}, changes: {actor_rollout_ref.actor.policy_loss.loss_mode: kl_cov}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.model.lora_alpha: 32}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.lora_alpha: 32, actor_rollout_ref.model.lora_rank: 0}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.actor.ppo_max_token_len_per_gpu: 8192}}
  - {fires: warning, framework: verl, version: "0.6.0", set: {algorithm.rollout_is: true}, changes: {algorithm.rollout_is_threshold: 2.0}}
  - {fires: warning, framework: verl, version: "0.5.0", set: {actor_rollout_ref.actor.optim.min_lr_ratio: 0.1}, changes: {actor_rollout_ref.actor.optim.warmup_style: cosine}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.optim.min_lr_ratio: 0.1, actor_rollout_ref.actor.optim.lr_scheduler_type: cosine}}
  - {fires: warning, framework: verl, version: "0.5.0", set: {data.gen_batch_size: 768}, changes: {data.gen_batch_size: 256}}
  - {fires: false, framework: verl, version: "0.5.0", script: "python3 -m recipe.dapo.main_dapo data.gen_batch_size=3072 algorithm.filter_groups.enable=True\n"}
  - {fires: warning, framework: verl, version: "0.5.0", set: {actor_rollout_ref.rollout.multi_turn.enable: true}, changes: {actor_rollout_ref.rollout.name: sglang}}
  - {fires: false, framework: verl, version: "0.5.0", set: {actor_rollout_ref.rollout.multi_turn.enable: true, actor_rollout_ref.rollout.name: sglang}}
  - {fires: warning, framework: verl, version: "0.5.0", set: {reward_model.overlong_buffer.enable: true}, changes: {reward_model.reward_manager: dapo}}
  - {fires: note, framework: verl, version: "0.5.0", set: {reward_model.sandbox_fusion.url: "http://sandbox/run_code", custom_reward_function.path: reward.py}}
  - {fires: note, framework: verl, set: {trainer.log_val_generations: 10, trainer.test_freq: 5}}
  - {fires: false, framework: verl}
  - {fires: note, framework: verl, version: "0.5.0", set: {actor_rollout_ref.actor.entropy_from_logits_with_chunking: true, actor_rollout_ref.model.use_remove_padding: false}}
  - {fires: note, framework: verl, base: megatron, version: "0.6.1", set: {actor_rollout_ref.model.enable_gradient_checkpointing: true}}
  - {fires: false, framework: verl, base: megatron, version: "0.4.1", set: {actor_rollout_ref.model.enable_gradient_checkpointing: true}}
  - {fires: note, framework: verl, version: "0.6.1", set: {actor_rollout_ref.actor.clip_ratio_high: 0.28, actor_rollout_ref.actor.ppo_mini_batch_size: 256}}
  - {fires: false, framework: verl, version: "0.6.1", set: {actor_rollout_ref.actor.clip_ratio_high: 0.28}}
  - {fires: warning, framework: verl, base: megatron, set: {actor_rollout_ref.actor.optim.override_optimizer_config.optimizer_cpu_offload: true}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.actor.entropy_from_logits_with_chunking: true, actor_rollout_ref.model.use_remove_padding: false}}
  - {fires: warning, framework: verl, version: "0.7.1", set: {reward.reward_model.model_path: /models/rm}}
  - {fires: false, framework: verl, version: "0.7.1", set: {reward.reward_model.model_path: /models/rm, reward_model.enable: true}}
