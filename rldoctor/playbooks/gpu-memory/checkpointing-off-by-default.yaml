id: checkpointing-off-by-default
summary: The job may run on verl 0.1 or a fork of it, where gradient checkpointing is off unless it is asked for
frameworks: {verl: "<0.2"}
priority: 2
let:
  old_style: given('actor_rollout_ref.actor.ppo_micro_batch_size') and not given('actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu')
  unsure: old_style and not satisfies(job.choice.candidates[-1], '<0.2')
  roles: "[role for role in job.trainers if role.trains and not role.gradient_checkpointing and not given(key(role.gradient_checkpointing))]"
  oom: gpu_oom.read_oom(job, hit)
  phases: "[phase for phase in [memory.update_at_risk(role) for role in roles] if phase]"
title: "On verl 0.1 and forks such as TinyZero, gradient checkpointing is off for the {words.joined([role.name for role in roles])}"
explanation: >-
  Every layer's activations of a micro-batch then stay on the card until the backward pass, on top of the weights and
  optimizer state. Later releases turn it on by default. The train batch size does not change that.
keys: "[name for role in roles for name in switches.keys(job, role.name + '.gradient_checkpointing', role.name + '.update.micro_batch')]"
config:
  severity: note
  steps:
    - ask: Is it written as for verl 0.1, with no version that settles it and no word on checkpointing?
      when: unsure and roles and not memory.has_run(job)
    - ask: Would an update then be beyond the card, with sequences near the cap?
      when: otherwise(phases, False)
      shows: "the {phases[0].label} would need {phases[0].total}"
log:
  severity: error
  signatures:
    - {text: CUDA out of memory}
  steps:
    - ask: Is it written as for verl 0.1, with no version that settles it and no word on checkpointing?
      when: unsure and roles
    - ask: Did such a role's update run out outside the optimizer, in a release that has no TaskRunner yet?
      when: >-
        crash.explains(job, hit) and oom.kind == 'update' and oom.role in roles and not oom.inside('optim')
        and not crash.mentions(job, 'TaskRunner')
fixes:
  - title: Turn on gradient checkpointing
    safety: safe
    tradeoff: The update takes about a third longer.
    changes: "[role.change('gradient_checkpointing', True) for role in roles]"
  - title: Turn on gradient checkpointing, and see what else it takes
    safety: manual
    steps: ["Set {[key(role.gradient_checkpointing) for role in roles]} to True, then run rldoctor fit."]
sources:
  - https://github.com/verl-project/verl/blob/v0.1/verl/trainer/config/ppo_trainer.yaml
  - https://github.com/Jiayi-Pan/TinyZero/blob/main/verl/trainer/config/ppo_trainer.yaml
examples:
  - fires: note
    framework: verl
    version: ""
    script: &script |
      python3 -m verl.trainer.main_ppo data.max_prompt_length=256 data.max_response_length=1024 data.train_batch_size=256 \
        actor_rollout_ref.model.path=Qwen/Qwen2.5-3B critic.model.path=Qwen/Qwen2.5-3B trainer.n_gpus_per_node=2 \
        actor_rollout_ref.actor.ppo_micro_batch_size=8 critic.ppo_micro_batch_size=8
    options: {gpu: H100}
    changes: {actor_rollout_ref.model.enable_gradient_checkpointing: true, critic.model.enable_gradient_checkpointing: true}
  - {fires: false, framework: verl, version: "", script: *script, options: {gpu: B200-180GB}}
  - {fires: false, framework: verl, version: "0.2", script: *script, options: {gpu: H100}}
  - fires: error
    framework: verl
    version: ""
    script: *script
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_critic
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 0.20 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
