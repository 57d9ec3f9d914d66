id: host-ram-kill
summary: Ray killed a worker because its node ran out of host RAM
let:
  vision: otherwise(actor.model.vision, False) and hit.phase != 'start-up'
  reliefs: host_relief.options(job)
  kill: ray_oom.kill(job)
  victim: otherwise(ray_oom.victim_note(kill), '')
  holder: otherwise(kill.holder, 'workers')
  held: >-
    otherwise(f': {kill.culprit} held {kill.culprit.gib:.0f} of {kill.total_gib:.0f} GiB' if holder != 'unlisted'
    else f': {kill.unlisted_gib:.0f} of {kill.used_gib:.0f} GiB are outside the processes that Ray lists', '')
title: "Host RAM ran out{crash.during(hit.phase)}{held}"
explanation: >-
  This is the node's system memory, so GPU settings and micro-batch sizes do not help, and more offloading makes it
  worse. {'Every sample also carries its decoded images, in the workers, the driver and the object store.' if vision else ''}
  {otherwise(memory.host_load(job)[0], '') if holder == 'workers' else ''} {victim}
pids: kill.culprit.pids if kill.culprit else []
keys: >-
  [] if holder == 'other' else host_relief.keys(reliefs) + host_ram.possible_keys(job) + otherwise(memory.host_load(job)[1], [])
  + switches.keys(job, 'lengths.image_pixels', 'batch.prompts') * vision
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
    - ask: Is it none of a leak, a checkpoint, model loading, offloading, rewards and batches?
      when: host_ram.cause(job) in ('size', 'other')
      shows: "{otherwise(memory.host_breakdown(job), '')}"
fixes:
  - title: "Move or limit {kill.culprit}"
    safety: manual
    when: holder == 'other'
    steps:
      - "It is no Ray worker. See who started it: ps -o pid,ppid,user,lstart,cmd -p {kill.culprit.pids[0]}"
      - If the job's reward code or tools start it, limit how many run at once.
  - title: Find the memory that no listed process owns
    safety: manual
    when: holder == 'unlisted'
    steps:
      - "Ray counts the whole machine, so other users' jobs and other containers count too. Compare free -g with the job down."
      - "Ray's object store and other shared memory count against the node: df -h /dev/shm, and ray memory --stats-only."
      - "Many small processes add up too: rldoctor attach lists them by family."
  - title: Give the job more host RAM
    safety: manual
    steps:
      - Use nodes with more RAM, raise the container's or the Slurm job's limit, or spread the same GPUs over more nodes.
      - "{f'Or offload less, if {words.listed(host_ram.possible_keys(job))} are on.' if host_ram.possible_keys(job) else ''}"
      - Leave Ray's kill threshold as it is. Past it the kernel kills instead, and says less.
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
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: reliefs}, changes: relief.changes}
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "reliefs[1:]"}, changes: relief.changes}
  - title: "Run {cluster.gpus_per_node // 2} workers on each node"
    safety: safe
    when: cluster.gpus_per_node >= 4 and otherwise(kill.holder, 'workers') == 'workers'
    hold: true
    tradeoff: Each worker has its own libraries and buffers in RAM. Fewer GPUs are slower, and each holds a larger shard.
    set: {cluster.gpus_per_node: cluster.gpus_per_node // 2}
sources: ["https://github.com/verl-project/verl/issues/5206", "https://docs.ray.io/en/latest/ray-core/scheduling/ray-oom-prevention.html", "https://github.com/verl-project/verl/issues/2950"]
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.fsdp_config.optimizer_offload: false, actor_rollout_ref.actor.fsdp_config.param_offload: false}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 55.00 ray::WorkerDict.actor_rollout_generate_sequences
      1001 54.00 ray::WorkerDict.actor_rollout_generate_sequences
  - fires: error
    framework: openrlhf
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 100.00 python build_index.py
      1001 9.00 ray::PolicyModelActor
  - fires: false
    framework: verl
    log: "(raylet) node_manager.cc:3069: 0 Workers (tasks / actors) killed due to memory pressure (OOM), 1 Workers crashed\n"
