id: cpu-offload-accumulation
summary: EasyR1 refuses FSDP's CPU offload for a model that accumulates gradients
frameworks: {easyr1: ""}
each: {role: "[role for role in job.trainers if role.trains and role.cpu_offload]"}
title: "The {role} uses FSDP's CPU offload, and accumulates {role.mini_batch // role.dp} sequences in micro-batches of {role.update.micro_batch}"
explanation: >-
  FSDP cannot accumulate gradients while it offloads them, so the workers stop at start-up. offload_params and
  offload_optimizer free the GPU between phases and have no such limit.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does a mini-batch take more than one micro-batch?
      when: role.cpu_offload and role.mini_batch // role.dp > role.update.micro_batch
log:
  severity: error
  title: FSDP's CPU offload cannot be used with gradient accumulation
  explanation: >-
    Turn worker.actor.fsdp.enable_cpu_offload off, and the critic's too. offload.offload_params and
    offload.offload_optimizer free the GPU between phases and have no such limit.
  signatures:
    - {text: CPU offload when gradient accumulation is enabled}
fixes:
  - title: Offload between phases instead
    safety: safe
    when: fired('config')
    tradeoff: The model's shard stays on the GPU during its update.
    set: {role.cpu_offload: false, role.offload_params: true, role.offload_optimizer: true}
  - {title: "Turn FSDP's CPU offload off", safety: safe, when: not fired('config'), set: {actor.cpu_offload: false}}
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/workers/fsdp_workers.py
examples:
  - fires: error
    framework: easyr1
    set: {worker.actor.fsdp.enable_cpu_offload: true}
    changes: {worker.actor.fsdp.enable_cpu_offload: false}
  - {fires: false, framework: easyr1, set: {worker.actor.fsdp.enable_cpu_offload: true, worker.actor.global_batch_size: 2}}
