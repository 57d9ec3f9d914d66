id: host-ram-model-load
summary: Host RAM ran out while the workers loaded their models
let:
  kill: ray_oom.kill(job)
  victim: otherwise(ray_oom.victim_note(kill), '')
  reliefs: host_relief.options(job)
title: Host RAM ran out while the models were loading
explanation: >-
  Weights pass through system memory on their way to the GPUs, often in fp32 and as one whole copy for each worker of
  the node. No batch has been read yet, so batch sizes, lengths and GPU settings do not help.
  {'Each vLLM engine also keeps a copy of the weights in host RAM once it sleeps.' if host_ram.parks_engines(job) else ''} {victim}
pids: kill.culprit.pids if kill.culprit else []
keys: host_relief.keys(reliefs) + host_ram.possible_keys(job) + switches.keys(job, 'actor.weights_dtype', 'cluster.gpus_per_node')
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
    - ask: Was the job still starting?
      when: host_ram.cause(job) == 'load'
      shows: "{otherwise(memory.host_breakdown(job), '')}"
fixes:
  - title: Find what else fills the node's memory
    safety: manual
    when: otherwise(len(kill.rows) > 4 and kill.unlisted_gib > 0.9 * kill.used_gib, False)
    steps:
      - The largest processes hold under a tenth of it. Look at df /dev/shm, at other tmpfs folders, and at other users' containers.
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: reliefs}, changes: relief.changes}
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "reliefs[1:]"}, changes: relief.changes}
  - title: Load the weight files one after another
    safety: safe
    when: satisfies(job.package('transformers'), '>=5')
    tradeoff: transformers 5 reads them in parallel, which is faster. Set it before Ray starts.
    env: {HF_DEACTIVATE_ASYNC_LOAD: 1}
  - title: Give the job more host RAM
    safety: manual
    steps:
      - Use nodes with more RAM, raise the container's or the Slurm job's limit, or spread the same GPUs over more nodes.
      - "{f'Or offload less, if {words.listed(host_ram.possible_keys(job))} are on.' if host_ram.possible_keys(job) else ''}"
      - Leave Ray's kill threshold as it is. Past it the kernel kills instead, and says less.
  - title: "Run {cluster.gpus_per_node // 2} workers on each node"
    safety: safe
    when: cluster.gpus_per_node >= 4 and otherwise(kill.holder, 'workers') == 'workers'
    hold: true
    tradeoff: Each worker has its own libraries and buffers in RAM. Fewer GPUs are slower, and each holds a larger shard.
    set: {cluster.gpus_per_node: cluster.gpus_per_node // 2}
  - title: Load and train the weights in bf16
    safety: changes-training
    when: actor.backend != 'megatron' and actor.weights_dtype == 'fp32'
    tradeoff: The copies halve, but small updates are rounded away without fp32 weights.
    set: {actor.weights_dtype: "'bf16'"}
sources: ["https://github.com/verl-project/verl/blob/main/docs/ascend_tutorial/model_support/examples/multi-machine_task_startup_practice.rst", "https://github.com/OpenRLHF/OpenRLHF/issues/1013", "https://docs.ray.io/en/latest/ray-core/scheduling/ray-oom-prevention.html", "https://github.com/hiyouga/EasyR1/blob/main/verl/workers/fsdp_workers.py"]
examples:
  - fires: error
    framework: easyr1
    set: {worker.actor.fsdp.enable_rank0_init: false}
    changes: {worker.actor.fsdp.enable_rank0_init: true}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 55.00 ray::WorkerDict.actor_rollout_init_model
      1001 54.00 ray::WorkerDict.actor_rollout_init_model
  - fires: false
    framework: easyr1
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 55.00 ray::WorkerDict.actor_rollout_update_actor
      1001 54.00 ray::WorkerDict.actor_rollout_update_actor
  - fires: error
    framework: openrlhf
    set: {ds.zero_stage: 3}
    changes: {vllm.tensor_parallel_size: 4}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 55.00 ray::PolicyModelActor.init_model_from_pretrained
      1001 54.00 ray::LLMRayActor
  - fires: error
    framework: openrlhf
    set: {ds.zero_stage: 2}
    changes: {vllm.tensor_parallel_size: 4}
    log: |
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 90.00 ray::LLMRayActor
      1001 20.00 ray::PolicyModelActor.init_model_from_pretrained
