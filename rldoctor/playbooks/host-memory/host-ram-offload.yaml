id: host-ram-offload
summary: Offloaded weights and optimizer state do not fit in host RAM
let:
  vision: otherwise(actor.model.vision, False) and hit.phase != 'start-up'
  reliefs: host_relief.options(job)
  kill: ray_oom.kill(job)
  victim: otherwise(ray_oom.victim_note(kill), '')
title: "Host RAM ran out{crash.during(hit.phase)}: offloading keeps more there than the node has"
explanation: >-
  Offloading moves weights and optimizer state from the GPUs into system memory, where all the workers of a node add up.
  {'Every sample also carries its decoded images, in the workers, the driver and the object store.' if vision else 'Smaller batches and a lower GPU memory share change none of it.'}
  {'Before verl 0.8 each Megatron offload also pins a new copy of the weights before it frees the old one.' if otherwise(job.runs('verl', '<0.8') and actor.backend == 'megatron' and actor.offload_params, False) else ''}
  {otherwise(memory.host_load(job)[0], '')} {victim}
pids: kill.culprit.pids if kill.culprit else []
keys: host_ram.parked_keys(job)
supersedes: [host-fit]
log:
  severity: error
  signatures:
    - text: killed due to the node running low on memory
    - {text: killed due to memory pressure (OOM), pattern: '\b[1-9]\d* Workers \(tasks / actors\) killed'}
  steps:
    - ask: Where was the memory?
      when: hit.standing != 'cascade'
      shows: "{otherwise(ray_oom.accounting(kill), '')}"
      cites: ray_oom.cite_rows(job, kill.culprit.pids[:3]) if kill.culprit else []
    - ask: Does the job keep the state of a trained model on the host?
      when: host_ram.cause(job) == 'offload'
      shows: "{otherwise(memory.host_breakdown(job), '')}"
fixes:
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: reliefs}, changes: relief.changes}
  - title: "Scale images down to {lengths.image_pixels // 4} pixels"
    safety: changes-training
    when: vision and lengths.image_pixels
    tradeoff: The model sees less detail.
    set: {lengths.image_pixels: lengths.image_pixels // 4}
  - title: "Take {batch.prompts // 2} prompts a step, and so half as many images"
    safety: changes-training
    when: vision and not lengths.image_pixels and batch.prompts > 1
    tradeoff: Each step learns from half as many samples.
    set: {batch.prompts: batch.prompts // 2}
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "reliefs[1:]"}, changes: relief.changes}
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "reliefs[2:]"}, changes: relief.changes}
  - title: Give the job more host RAM
    safety: manual
    steps:
      - Use nodes with more RAM, raise the container's or the Slurm job's limit, or spread the same GPUs over more nodes.
      - Leave Ray's kill threshold as it is. Past it the kernel kills instead, and says less.
sources: ["https://github.com/verl-project/verl/pull/6193", "https://docs.ray.io/en/latest/ray-core/scheduling/ray-oom-prevention.html", "https://github.com/hiyouga/EasyR1/issues/161"]
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.fsdp_config.optimizer_offload: true, actor_rollout_ref.actor.fsdp_config.param_offload: false}
    changes: {actor_rollout_ref.actor.fsdp_config.optimizer_offload: false}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 55.00 ray::WorkerDict.actor_rollout_update_actor
      1001 54.00 ray::WorkerDict.actor_rollout_update_actor
  - fires: false
    framework: verl
    set: {actor_rollout_ref.actor.fsdp_config.optimizer_offload: false, actor_rollout_ref.actor.fsdp_config.param_offload: false}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 55.00 ray::WorkerDict.actor_rollout_update_actor
      1001 54.00 ray::WorkerDict.actor_rollout_update_actor
