id: policy-not-updated
summary: A setting keeps the actor's weights from changing
let:
  causes: >-
    [cause for cause, holds in [
    (('gradient_clip', 1.0, 'every gradient is clipped to a norm of 0'),
     knobs.value(job, 'gradient_clip') == 0 and not job.runs('verl', '>=0.8')
     and not (job.runs('areal') and actor.backend == 'megatron')),
    (('passes_per_batch', 1, 'no pass is made over a batch'), knobs.value(job, 'passes_per_batch') == 0),
    (('lora_alpha', actor.lora_rank, 'the adapter is scaled by 0'),
     knobs.value(job, 'lora_alpha') == 0 and actor.lora_rank and actor.backend != 'megatron'),
    ] if holds]
  name: knobs.key_of(job, cause[0])
each: {cause: "causes if actor.present else []"}
title: "The policy is not updated: with {name}={cfg[name]}, {cause[2]}"
explanation: Nothing fails. The job generates and scores responses, and the reward stays where it began.
keys: "[name]"
priority: 5
config:
  severity: warning
  steps:
    - ask: Does a setting stop the updates?
      when: cfg[name] != cause[1]
fixes:
  - {title: "Set it to {cause[1]}", safety: changes-training, set: {"cfg[name]": "cause[1]"}}
sources: ["https://github.com/verl-project/verl/blob/v0.7.0/verl/workers/actor/dp_actor.py"]
examples:
  - {fires: warning, framework: easyr1, set: {worker.actor.max_grad_norm: 0.0}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.lora_alpha: 0}, changes: {actor_rollout_ref.model.lora_alpha: 32}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.lora_alpha: 0}}
  - {fires: warning, framework: areal, set: {actor.optimizer.gradient_clipping: 0}}
  - {fires: false, framework: areal, set: {actor.optimizer.gradient_clipping: 0, actor.backend: 'megatron:d4'}}
