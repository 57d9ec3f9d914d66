id: host-ram-growing
summary: A node's RAM keeps growing towards the point at which workers are killed
supersedes: [host-ram-nearly-full]
let:
  reliefs: host_relief.for_leaks(job)
  known: host_ram.known_leak(job)
  growth: pressure.growth(job)
  logged: metrics.ram_growth(job)
title: >-
  RAM on {growth.host.name} grows by {growth.rate}{f' in {growth.who}' if growth.who else ''}, and reaches
  {growth.limit} in about {words.duration(growth.seconds_left)}
explanation: >-
  Its floor rose in each quarter of the watch, which a trainer's phases do not explain. The worker that is killed at the
  limit is often not the one that grew.
log:
  severity: warning
  title: "Host RAM grew steadily from {logged.before:.0f} to {logged.now:.0f} GiB in {logged.steps} steps"
  explanation: >-
    A job's need for system memory settles within its first steps, so this is probably a leak, and workers are killed
    when the node is full. Usual sources are the rollout engine's image cache, reward code and data loader workers.
  steps:
    - {ask: "Did the floor of the logged RAM rise in each quarter of the run?", when: logged, cites: logged.citations}
live:
  severity: warning
  steps:
    - ask: Does the floor of its RAM rise steadily?
      when: growth is not None
      cites: pressure.largest(growth.host)
pids: "[process.pid for process in growth.processes] if fired('live') else []"
fixes:
  - title: Find what it keeps, and save a checkpoint before the limit
    safety: manual
    when: fired('live')
    steps:
      - "{'Look for caches and lists that only grow: in the reward function, in tools, and in the multimodal cache of vLLM.' if growth.who else 'No process is seen to grow. Scan that node with --scan-nodes, and check df -h /dev/shm.'}"
      - "{' '.join(relaunch.advice(job, []))}"
  - title: "{known.cure}"
    safety: manual
    when: known
    steps: ["One leak is known: {known.cause}."]
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: reliefs}, changes: relief.changes}
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "reliefs[1:]"}, changes: relief.changes}
  - title: Find the process that grows
    safety: manual
    when: not fired('live')
    steps:
      - Watch the job with rldoctor attach --scan-nodes, which names the process and the time left.
      - If all workers grow alike, preload libjemalloc.so.2 with LD_PRELOAD, as glibc may be keeping freed memory.
      - Save checkpoints meanwhile, as resuming frees the memory.
  - title: Load data in the driver itself
    safety: safe
    when: fired('live') and len(growth.processes) > 1 and ('Runner' in growth.who or 'main_task' in growth.who) and batch.loader_workers > 0
    set: {batch.loader_workers: 0}
    tradeoff: A step may wait for its prompts. Forked loader workers each end up with their own copy of the dataset.
sources: ["https://github.com/verl-project/verl/blob/main/docs/ascend_tutorial/model_support/examples/gspo_optimization_practice.md", "https://docs.ray.io/en/latest/ray-core/scheduling/ray-oom-prevention.html"]
examples:
  - fires: warning
    framework: verl
    log: |
      step:1 - perf/cpu_memory_used_gb:120
      step:2 - perf/cpu_memory_used_gb:140
      step:3 - perf/cpu_memory_used_gb:160
      step:4 - perf/cpu_memory_used_gb:180
      step:5 - perf/cpu_memory_used_gb:200
      step:6 - perf/cpu_memory_used_gb:220
      step:7 - perf/cpu_memory_used_gb:240
      step:8 - perf/cpu_memory_used_gb:260
  - fires: warning
    live:
      hosts:
        - name: node-a
          ram_used_gib: 80
          ram_total_gib: 100
          kill_gib: 95
          ram: &rising {times: [0, 100, 200, 300, 400, 500, 600, 700], values: [66, 74, 70, 78, 74, 82, 78, 80]}
          processes: [{pid: 40, command: ["ray::TaskRunner.run"], rss_gib: 80, memory: *rising}]
  - fires: false # offloading moves it up and down
    live:
      hosts:
        - name: node-a
          ram_used_gib: 80
          ram_total_gib: 100
          kill_gib: 95
          ram: {times: [0, 100, 200, 300, 400, 500, 600, 700], values: [40, 74, 40, 76, 41, 78, 40, 80]}
