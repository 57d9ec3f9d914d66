id: trained-from-host
summary: A trained model lives in host RAM, and its optimizer steps on the CPU
let:
  slow: metrics.slow_in(job, 'update', 'critic_update')
  roles: "[role for role in job.trainers if role.trains and role.cpu_offload]"
  back: "[change for role in roles for change in role.change('cpu_offload', False)]"
  room: otherwise(memory.fits_with(job, back, 'update'), False)
title: "{key(roles[0].cpu_offload)} keeps the {roles[0]} in host RAM, and steps its optimizer on the CPU"
explanation: >-
  With this CPU offload each layer is copied to the GPU, and its gradients back, for every micro-batch. That is much
  slower than offloading weights and optimizer state between phases.
  {'By the estimate, the update fits ' + ('the card' if hardware.find('gpu_gib') else 'an 80 GB card') + ' without it.' if room else ''}
keys: "[change.key for change in back]"
config:
  severity: note
  steps:
    - ask: Is a trained model offloaded layer by layer?
      when: roles
    - ask: Would its update fit the card without that?
      when: room
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Is a trained model offloaded layer by layer?
      when: roles
    - ask: Does an update take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: Train on the GPUs, and offload only between phases
    safety: safe
    hold: true
    when: room
    tradeoff: The update holds weights, gradients and optimizer state on the GPUs.
    changes: "[back, [role.change(name, True) for role in roles for name in ('offload_params', 'offload_optimizer')]]"
  - title: Make room to turn it off
    safety: manual
    when: not room
    steps: ["rldoctor fit shows how many GPUs the update needs. Until then, larger micro-batches mean fewer copies."]
sources: ["https://github.com/verl-project/verl/pull/1026"]
examples:
  - fires: note
    framework: verl
    set: &offloaded {actor_rollout_ref.actor.strategy: fsdp2, actor_rollout_ref.actor.fsdp_config.offload_policy: true}
    changes: {actor_rollout_ref.actor.fsdp_config.offload_policy: false, actor_rollout_ref.actor.fsdp_config.param_offload: true, actor_rollout_ref.actor.fsdp_config.optimizer_offload: true}
  - {fires: false, framework: verl, set: *offloaded, options: {gpu: RTX4090-24GB}}
  - {fires: warning, framework: verl, set: *offloaded, options: {gpu: RTX4090-24GB}, log: "step:2 - timing_s/gen:40 - timing_s/update_actor:900\n"}
  - {fires: false, framework: verl}
