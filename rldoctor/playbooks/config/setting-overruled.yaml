id: setting-overruled
summary: A setting is accepted, and another one is read in its place
frameworks: {verl: ">=0.4", easyr1: "", trinity: ">=0.3.2"}
each: {lost: overruled.settings(job)}
title: "{lost.key}={cfg[lost.key]} has no effect: {lost.by}={cfg[lost.by]} counts"
explanation: The key is accepted, and then ignored or overwritten, even where the other is left at its default.
keys: "[lost.key, lost.by]"
config:
  severity: warning
  steps:
    - ask: Does the key that is read differ?
      when: cfg[lost.key] != cfg[lost.by]
fixes:
  - {title: "Give {lost.by} that value", safety: changes-training, set: {"cfg[lost.by]": "cfg[lost.key]"}}
  - {title: "Remove {lost.key}", safety: changes-training, remove: ["{lost.key}"], tradeoff: The job runs as it does now.}
sources:
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/actor.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/critic.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/engine_workers.py
  - https://github.com/hiyouga/EasyR1/blob/main/verl/trainer/config.py
  - https://github.com/hiyouga/EasyR1/blob/main/verl/workers/config.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/trainer/verl_legacy/verl_config.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/trainer/verl/config.py
  - https://github.com/verl-project/verl/commit/74dc16c94
examples:
  - {fires: warning, framework: verl, version: "0.7.1", set: {trainer.use_legacy_worker_impl: disable, actor_rollout_ref.actor.strategy: fsdp2}, changes: {actor_rollout_ref.actor.fsdp_config.strategy: fsdp2}}
  - {fires: false, framework: verl, version: "0.7.1", set: {actor_rollout_ref.actor.strategy: fsdp2}}
  - {fires: warning, framework: verl, base: megatron, version: "0.8.0", set: {actor_rollout_ref.actor.router_replay.mode: R2}, changes: {actor_rollout_ref.actor.megatron.router_replay.mode: R2}}
  - {fires: false, framework: verl, base: megatron, version: "0.7.1", set: {actor_rollout_ref.actor.router_replay.mode: R2}}
  - {fires: warning, framework: verl, version: "0.5.0", set: {actor_rollout_ref.actor.clip_ratio: 0.3}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.clip_ratio: 0.3, actor_rollout_ref.actor.clip_ratio_low: 0.25, actor_rollout_ref.actor.clip_ratio_high: 0.35}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.fsdp_config.strategy: fsdp2}, changes: {actor_rollout_ref.actor.strategy: fsdp2}}
  - {fires: warning, framework: verl, base: ppo, set: {critic.ulysses_sequence_parallel_size: 2}}
  - {fires: false, framework: verl, base: ppo, version: "0.6.1", set: {critic.ulysses_sequence_parallel_size: 2}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.fsdp_config.strategy: fsdp2, actor_rollout_ref.actor.strategy: fsdp2}}
  - {fires: warning, framework: easyr1, set: {worker.actor.kl_coef: 0.02}, changes: {algorithm.kl_coef: 0.02}}
  - {fires: false, framework: easyr1, set: {worker.rollout.response_length: 2048}}
  - {fires: false, framework: easyr1, base: march, version: 0.2.0.dev2, set: {worker.actor.use_kl_loss: false}}
  - fires: true
    framework: trinity
    version: 0.5.2
    changes: {algorithm.optimizer.lr: 5.0e-06}
    set: {trainer.trainer_config.actor_rollout_ref.actor.optim.lr: 5.0e-06}
  - fires: true
    framework: trinity
    set: {trainer.trainer_config.actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2}
  - fires: true
    framework: trinity
    set: {trainer.trainer_config.trainer.max_actor_ckpt_to_keep: 5}
  - fires: false
    framework: trinity
    version: 0.5.2
    set: {trainer.trainer_config.actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2}
  - {fires: warning, framework: verl, version: "0.6.1", set: &cosine {actor_rollout_ref.actor.optim.warmup_style: cosine}, changes: {actor_rollout_ref.actor.optim.lr_scheduler_type: cosine}}
  - {fires: false, framework: verl, version: "0.5.0", set: *cosine}
  - {fires: false, framework: verl, set: *cosine}
  - fires: warning
    framework: verl
    version: "0.6.1"
    set: {actor_rollout_ref.actor.fsdp_config.entropy_from_logits_with_chunking: true}
    changes: {actor_rollout_ref.actor.entropy_from_logits_with_chunking: true}
  - {fires: warning, framework: verl, version: "0.5.0", set: {actor_rollout_ref.ref.entropy_from_logits_with_chunking: true}}
  - {fires: warning, framework: verl, version: "0.6.1", set: {actor_rollout_ref.actor.optim.clip_grad: 0.1}, changes: {actor_rollout_ref.actor.grad_clip: 0.1}}
  - {fires: false, framework: verl, version: "0.6.1", set: {actor_rollout_ref.actor.optim.clip_grad: 1.0, actor_rollout_ref.actor.grad_clip: 0.1}}
