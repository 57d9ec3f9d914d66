id: fsdp2-load-peak
summary: With torch 2.6, FSDP2 runs out of GPU memory as it loads a large model
frameworks: {verl: ">0.3.0.post1,<0.6"}
priority: 2
supersedes: [gpu-oom-load]
title: FSDP2 runs out of GPU memory while it loads the state dict of a large model
explanation: >-
  Rank 0 broadcasts the full state dict, and with torch 2.6 set_model_state_dict keeps far more than a shard of it on
  each GPU, however many there are. FSDP1 loads the same model. No batch size or offload changes this.
keys: "[key(actor.backend)]"
config:
  severity: warning
  steps:
    - ask: Is it FSDP2, before verl 0.5 and torch 2.7?
      when: >-
        job.runs('verl', '<0.5') and actor.backend == 'fsdp2' and otherwise(satisfies(job.package('torch'), '<2.7'), True)
    - ask: Is the whole model in fp32 beyond the card, and has the job yet to show that it runs?
      when: 4 * actor.model.parameters / 2**30 > otherwise(hardware.gpu_gib, 80) and not memory.has_run(job)
log:
  severity: error
  signatures:
    - {text: out of memory}
  steps:
    - ask: Did it run out in FSDP2's load?
      when: gpu_oom.read_oom(job, hit).kind == 'load' and crash.passed_through(job, 'fsdp2_load_full_state_dict')
fixes:
  - title: Shard with FSDP1
    safety: safe
    hold: not fired('log')
    when: not otherwise(actor.cpu_offload, False)
    set: {cfg.actor_rollout_ref.actor.strategy: "'fsdp'", cfg.actor_rollout_ref.ref.strategy: "'fsdp'"}
  - {title: "Upgrade to torch 2.7, or to verl 0.5, which carries its state dict code", safety: manual}
sources:
  - https://github.com/verl-project/verl/issues/1517
  - https://github.com/verl-project/verl/issues/2464
  - https://github.com/verl-project/verl/pull/2606
examples:
  - fires: warning
    framework: verl
    version: 0.4.0
    set: &large {actor_rollout_ref.actor.strategy: fsdp2, actor_rollout_ref.model.path: Qwen/Qwen2.5-32B, trainer.nnodes: 4}
    changes: {actor_rollout_ref.actor.strategy: fsdp}
  - {fires: false, framework: verl, version: 0.5.0, set: *large}
  - fires: error
    framework: verl
    version: 0.4.0
    set: {actor_rollout_ref.actor.strategy: fsdp2}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in init_model
        File "/w/verl/utils/fsdp_utils.py", line 100, in fsdp2_load_full_state_dict
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 0.50 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
