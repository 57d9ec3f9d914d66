id: vision-token-budget
summary: Before verl 0.5, dynamic batches do not work with images
frameworks: {verl: ">=0.3,<0.5"}
let:
  in_critic: fired('log') and crash.raised_in(job, 'dp_critic')
  splits: job.runs('verl', '>=0.4.1')
  size: cfg.actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu
title: >-
  {"The critic's update needs ppo_micro_batch_size_per_gpu even beside use_dynamic_bsz" if in_critic else
  'With images, use_dynamic_bsz ' + ('' if splits else 'is ignored for the update and ') + 'weights the loss wrongly'} in this verl
explanation: >-
  With images it weights each micro-batch by its number of fields instead of its samples, so the gradient has the wrong scale.
  {'' if splits else 'A batch with images is always split by ppo_micro_batch_size_per_gpu. Unset, that stops the first update with a TypeError. '}It
  is fixed in 0.5.
keys: "['actor_rollout_ref.actor.use_dynamic_bsz', 'actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu']"
config:
  severity: warning
  steps:
    - ask: Does an FSDP actor train a vision model by a token budget?
      when: cfg.actor_rollout_ref.actor.use_dynamic_bsz and actor.backend in ('fsdp', 'fsdp2') and actor.model.vision
log:
  severity: error
  signatures:
    - {text: "unsupported operand type(s) for //: 'int' and 'NoneType'"}
  steps:
    - ask: Did the update of a job with dynamic batches raise it?
      when: crash.raised_in(job, 'dp_actor', 'dp_critic') and otherwise(cfg.actor_rollout_ref.actor.use_dynamic_bsz, True)
fixes:
  - {title: Give the critic a micro-batch size, safety: safe, when: in_critic, set: {cfg.critic.ppo_micro_batch_size_per_gpu: 1}}
  - title: Use a fixed micro-batch
    safety: safe
    tradeoff: Short samples no longer share a pass. Raise the size as far as memory allows.
    set:
      cfg.actor_rollout_ref.actor.use_dynamic_bsz: false
      cfg.actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: size or 1
      cfg.actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu: cfg.actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu or 1
      cfg.actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu: cfg.actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu or 1
  - {title: Upgrade to verl 0.5 or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/83d6a80ac", "https://github.com/verl-project/verl/blob/v0.3.0.post1/verl/workers/actor/dp_actor.py"]
examples:
  - {fires: warning, framework: verl, version: 0.4.1, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct, actor_rollout_ref.actor.use_dynamic_bsz: true}, changes: {actor_rollout_ref.actor.use_dynamic_bsz: false}}
  - fires: error
    framework: verl
    version: 0.4.0
    set: {actor_rollout_ref.actor.use_dynamic_bsz: true, actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: null}
    changes: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/actor/dp_actor.py", line 40, in update_policy
      TypeError: unsupported operand type(s) for //: 'int' and 'NoneType'
  - {fires: false, framework: verl, version: 0.4.1, set: {actor_rollout_ref.actor.use_dynamic_bsz: true}}
  - fires: error
    framework: verl
    base: ppo
    version: "0.4.0"
    set: {actor_rollout_ref.actor.use_dynamic_bsz: true}
    remove: [critic.ppo_micro_batch_size_per_gpu]
    changes: {critic.ppo_micro_batch_size_per_gpu: 1}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/critic/dp_critic.py", line 225, in update_critic
      TypeError: unsupported operand type(s) for //: 'int' and 'NoneType'
