id: host-allocation-failed
summary: A process could not allocate host memory
let:
  known: host_ram.known_leak(job)
  reliefs: host_relief.options(job)
  leak: host_ram.grew(job)
title: "A process could not allocate host memory{f' after {host_ram.steps_done(job)} steps, probably from a leak' if leak else crash.during(hit.phase)}"
explanation: >-
  The request was for system memory, not GPU memory. {'The same work fitted at first, so something grows from step to
  step.' if leak else 'The node or container is full, a ulimit caps the process, or one tensor is far larger than
  intended.'} {f'One leak is known: {known.cause}.' if leak and known else ''}
keys: host_relief.keys(host_relief.for_leaks(job) if leak else reliefs)
priority: -5
log:
  severity: error
  signatures:
    - text: "DefaultCPUAllocator: can't allocate memory"
    - text: "DefaultCPUAllocator: not enough memory"
    - text: "[Errno 12] Cannot allocate memory"
    - text: "Cannot allocate memory (12)"
    - text: "Cannot allocate memory (os error 12)"
    - text: std::bad_alloc
    - {text: MemoryError, pattern: '^(?:numpy\S*Array)?MemoryError\b'}
  steps:
    - ask: Is it the first failure?
      when: hit.standing == 'root'
      shows: "raised at {crash.location(crash.root(job))}"
fixes:
  - title: "{known.cure}"
    safety: manual
    when: leak and known
  - {title: "{relief.title}", safety: safe, when: leak, tradeoff: "{relief.tradeoff}", choose: {relief: host_relief.for_leaks(job)}, changes: relief.changes}
  - title: Find the process that grows from step to step
    safety: manual
    when: leak
    steps:
      - Resume from the last checkpoint and watch it with rldoctor attach. More RAM only delays a leak.
      - Look for a cache or list that is never emptied in that process, and for a later release that fixes it.
  - title: Check the limits of the process
    safety: manual
    steps: ["In the job's environment, compare free -g with ulimit -v, ulimit -l and sysctl vm.overcommit_memory vm.max_map_count."]
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: reliefs}, changes: relief.changes}
  - {title: "{relief.title}", safety: safe, tradeoff: "{relief.tradeoff}", choose: {relief: "reliefs[1:]"}, changes: relief.changes}
  - title: Give the job more host RAM
    safety: manual
    steps:
      - Use nodes with more RAM, raise the container's or the Slurm job's limit, or spread the same GPUs over more nodes.
      - Leave Ray's kill threshold as it is. Past it the kernel kills instead, and says less.
sources: ["https://github.com/pytorch/pytorch/blob/main/c10/core/impl/alloc_cpu.cpp"]
examples:
  - fires: error
    framework: verl
    log: "RuntimeError: [enforce fail at alloc_cpu.cpp:118] err == 0. DefaultCPUAllocator: can't allocate memory: you tried to allocate 9000000000 bytes.\n"
  - {fires: false, framework: verl, log: "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.\n"}
  - fires: error
    framework: verl
    log: |
      (TaskRunner pid=7) step:90 - actor/grad_norm:0.2
      RuntimeError: DefaultCPUAllocator: can't allocate memory: you tried to allocate 48000000 bytes.
  - {fires: error, framework: verl, log: "RuntimeError: unable to mmap 3900000000 bytes from file </m/model.safetensors>: Cannot allocate memory (12)\n"}
  - fires: error
    framework: areal
    version: 1.0.3
    set: {actor.backend: "fsdp:d2p1t2"}
    log: |
      (AReaL) 20260430-02:28:01.925 StatsLogger INFO: Epoch 2/3 Step 57/65 Train step 122/195 done.
      RuntimeError: DefaultCPUAllocator: can't allocate memory: you tried to allocate 48000000 bytes.
