id: host-ram-checkpoint
summary: Host RAM ran out while a checkpoint was being saved or loaded
let:
  kill: ray_oom.kill(job)
  victim: otherwise(ray_oom.victim_note(kill), '')
  resuming: host_ram.cause(job) == 'resume'
  reliefs: host_relief.options(job)
title: "Host RAM ran out while {'resuming from' if resuming else 'saving'} a checkpoint"
explanation: >-
  {'Each worker reads its weights and optimizer state' if resuming else 'Saving copies weights and optimizer state'}
  into system memory, on top of what offloading already keeps there.
  {'' if resuming else 'Saving less often only puts the same peak off.'} {victim}
pids: kill.culprit.pids if kill.culprit else []
supersedes: [host-fit, optimizer-gathered-to-save]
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
    - ask: Were the workers saving or resuming, with no sign of a leak?
      when: host_ram.cause(job) in ('save', 'resume')
      shows: "{otherwise(memory.host_breakdown(job), '')}"
fixes:
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: reliefs}, changes: relief.changes}
  - title: Leave the optimizer state out of checkpoints
    safety: changes-training
    when: hit.phase == 'save'
    tradeoff: A resumed run starts with a fresh optimizer. EasyR1 and OpenRLHF cannot resume from such a checkpoint.
    changes: saving.without_optimizer(job)
  - title: Resume without the optimizer state
    safety: changes-training
    when: resuming
    tradeoff: The optimizer starts afresh.
    changes: saving.resume_without_optimizer(job)
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "reliefs[1:]"}, changes: relief.changes}
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "reliefs[2:]"}, changes: relief.changes}
  - title: Give the job more host RAM
    safety: manual
    steps:
      - Use nodes with more RAM, raise the container's or the Slurm job's limit, or spread the same GPUs over more nodes.
      - Leave Ray's kill threshold as it is. Past it the kernel kills instead, and says less.
sources: ["https://github.com/verl-project/verl/pull/5705", "https://docs.ray.io/en/latest/ray-core/scheduling/ray-oom-prevention.html", "https://github.com/verl-project/verl/issues/1964"]
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.fsdp_config.optimizer_offload: false, actor_rollout_ref.actor.fsdp_config.param_offload: false}
    changes: {actor_rollout_ref.actor.checkpoint.save_contents: [model, extra]}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 55.00 ray::WorkerDict.actor_rollout_save_checkpoint
      1001 54.00 ray::WorkerDict.actor_rollout_save_checkpoint
  - fires: false
    framework: verl
    set: {trainer.save_freq: 10}
    log: |
      step:39 - actor/grad_norm:0.2
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 55.00 ray::WorkerDict.actor_rollout_save_checkpoint
      1001 54.00 ray::WorkerDict.actor_rollout_save_checkpoint
  - fires: error
    framework: verl
    base: verl-megatron
    version: 0.7.1
    changes: {actor_rollout_ref.actor.megatron.dist_ckpt_optim_fully_reshardable: false}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 110.00 ray::WorkerDict.actor_rollout_save_checkpoint
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.checkpoint.save_contents: [model, optimizer, extra, hf_model]}
    changes: {actor_rollout_ref.actor.checkpoint.save_contents: [model, optimizer, extra]}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 110.00 ray::WorkerDict.actor_rollout_save_checkpoint
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.actor.checkpoint.load_contents: [model, extra]}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 110.00 ray::WorkerDict.actor_rollout_load_checkpoint
