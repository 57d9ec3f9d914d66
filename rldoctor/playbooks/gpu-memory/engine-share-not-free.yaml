id: engine-share-not-free
summary: The rollout engine asks for more of the card than is free when it starts
priority: 1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb]
let:
  taken: otherwise(hit.total - hit.free, None)
  foreign: otherwise(hit.free < 0.15 * hit.total or taken > 8 + gpu_oom.resident_gib(job), False)
title: "The rollout engine asks for more of the card than is free{': ' + str(round(taken)) + ' GiB are taken' if taken else ''}"
explanation: >-
  The engine's share is of the whole card, and all of it must be free when it starts. {'More is taken than the roles of
  this job account for: look for a leftover process, or for engines that landed on the same GPU.' if foreign else 'The
  trainer already holds its weights and cached blocks there by then, unless they are offloaded.'}
keys: switches.keys(job, 'rollout.memory_fraction', 'actor.offload_params')
log:
  severity: error
  signatures:
    - text: is less than desired GPU memory utilization
      pattern: '\((?P<free>[\d.]+)/(?P<total>[\d.]+) GiB\).*, (?P<wanted>[\d.]+) GiB\)'
    - {text: is less than desired GPU memory utilization}
fixes:
  - title: Free the card of other processes
    safety: manual
    when: foreign
    steps: ["Run nvidia-smi on that node while the job is down. rldoctor attach lists leftover Ray workers."]
  - title: "Lower the engine's share of the card to {share}"
    safety: safe
    when: otherwise(hit.free > 0.15 * hit.total, True)
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job, otherwise(hit.wanted - hit.free, None))"}
    set: {rollout.memory_fraction: share}
  - title: Shard the trainer over all GPUs
    safety: safe
    when: bool(actor.shard_size)
    tradeoff: Weights are gathered from more GPUs.
    set: {actor.shard_size: null}
  - title: Offload the trainer's weights and optimizer state while the engine runs
    safety: safe
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job)
sources: ["https://github.com/vllm-project/vllm/issues/20305", "https://github.com/verl-project/verl/issues/4229"]
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.9}
    changes: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.8}
    log: "ValueError: Free memory on device cuda:0 (69.50/79.11 GiB) on startup is less than desired GPU memory utilization (0.9, 71.20 GiB).\n"
  - fires: error
    framework: verl
    log: "ValueError: Free memory on device (3.10/79.11 GiB) on startup is less than desired GPU memory utilization (0.6, 47.47 GiB).\n"
  - fires: false
    framework: verl
    log: "INFO Free memory on device (78.50/79.11 GiB) on startup. Desired GPU memory utilization is (0.6, 47.47 GiB).\n"
