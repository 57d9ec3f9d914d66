id: host-ram-leak-kill
summary: Host RAM grew from step to step until the job was killed
let:
  reliefs: host_relief.for_leaks(job)
  kill: ray_oom.kill(job)
  victim: otherwise(ray_oom.victim_note(kill), '')
  growth: host_ram.growth_gib(job)
  known: host_ram.known_leak(job)
  suspect: >-
    f'One is known: {known.cause}.' if known
    else 'Usual sources are the image cache of the rollout engine, reward code, and data loader workers.'
title: "Host RAM ran out after {host_ram.steps_done(job)} steps, {'from' if growth or host_ram.leaky_vllm(job) else 'probably from'} a leak"
explanation: >-
  A job's need for system memory settles within its first steps, so a later kill points to growth; more RAM or less
  offloading only puts it off. {otherwise(f'Most of it is in {kill.culprit}.' if kill.holder != 'unlisted' else '', '')} {suspect} {victim}
pids: kill.culprit.pids if kill.culprit else []
supersedes: [kernel-oom-kill, host-fit]
log:
  severity: error
  signatures:
    - text: killed due to the node running low on memory
    - {text: killed due to memory pressure (OOM), pattern: '\b[1-9]\d* Workers \(tasks / actors\) killed'}
    - text: oom-kill event
    - text: oom_kill event
    - text: "ut of memory: Kill"
    - {text: ": Out Of Memory", pattern: "srun: error"}
    - {text: OOMKilled, pattern: '(?i)reason\W+OOMKilled|\sOOMKilled\s+\d'}
  steps:
    - ask: Where was the memory?
      when: hit.standing != 'cascade'
      shows: "{otherwise(ray_oom.accounting(kill), '')}"
      cites: ray_oom.cite_rows(job, kill.culprit.pids[:3]) if kill.culprit else []
    - ask: Had the job been through this phase before, or does its logged RAM rise?
      when: host_ram.cause(job) == 'leak'
      shows: "{f'logged RAM rose by {growth:.0f} GiB' if growth else f'step {crash.step_reached(job)} was reached'}"
fixes:
  - title: "{known.cure}"
    safety: manual
    when: known
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: reliefs}, changes: relief.changes}
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "reliefs[1:]"}, changes: relief.changes}
  - title: Find the process that grows
    safety: manual
    steps:
      - Resume from the last checkpoint, which frees the leaked memory, and watch the run with rldoctor attach.
      - If all workers grow alike, preload libjemalloc.so.2 with LD_PRELOAD, as glibc may be keeping freed memory.
      - If RAM is flat and then jumps, look at what that step does for the first time, such as validation.
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "host_relief.options(job)[len(reliefs):]"}, changes: relief.changes}
sources: ["https://github.com/areal-project/AReaL/pull/1282", "https://github.com/verl-project/verl/blob/main/docs/ascend_tutorial/model_support/examples/gspo_optimization_practice.md", "https://github.com/hiyouga/EasyR1/pull/158", "https://github.com/areal-project/AReaL/pull/1297", "https://github.com/vllm-project/vllm/pull/34183", "https://github.com/verl-project/verl/issues/429", "https://github.com/hiyouga/EasyR1/issues/50"]
examples:
  - fires: error
    framework: verl
    log: |
      step:45 - actor/grad_norm:0.2
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 55.00 ray::WorkerDict.actor_rollout_generate_sequences
      1001 54.00 ray::WorkerDict.actor_rollout_generate_sequences
  - fires: false
    framework: verl
    log: |
      Setting global step to 44
      step:45 - actor/grad_norm:0.2
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95. Top 10 memory users:
      PID MEM(GB) COMMAND
      1000 55.00 ray::WorkerDict.actor_rollout_generate_sequences
      1001 54.00 ray::WorkerDict.actor_rollout_generate_sequences
  - fires: error
    framework: verl
    version: 0.5.0
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct}
    changes: {actor_rollout_ref.rollout.engine_kwargs.vllm.disable_mm_preprocessor_cache: true}
    log: |
      step:45 - actor/grad_norm:0.2
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 110.00 ray::WorkerDict.actor_rollout_generate_sequences
  - fires: error
    framework: verl
    version: 0.7.0
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct}
    changes: {actor_rollout_ref.rollout.enable_prefix_caching: false}
    log: |
      Initializing a V1 LLM engine (v0.12.0) with config
      step:45 - actor/grad_norm:0.2
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
      Memory on the node (IP: 192.0.2.1, ID: ab) where the task (task ID: cd, name=main_task, pid=900, memory used=0.50GB) was running was 122.00GB / 126.00GB (0.968), which exceeds the memory usage threshold of 0.95.
      PID MEM(GB) COMMAND
      1000 110.00 ray::WorkerDict.actor_rollout_generate_sequences
