id: host-tight
summary: What the job keeps in host RAM may not fit a node
priority: 1
let:
  model: memory.estimate(job)
  known: hardware.find('host_ram_gib') is not None
title: >-
  {'Host RAM is tight' if known else 'If a node has 1 TB of RAM, it is too little'}: the job keeps {model.host_peak}
  there, and Ray kills workers at {model.host_limit if known else 950:.0f} GiB
explanation: >-
  Offloaded weights and optimizer state, sleeping engines and the workers themselves add up in system memory.
  {memory.host_load(job)[0]} No micro-batch size changes it.
keys: memory.host_load(job)[1]
config:
  severity: note
  steps:
    - ask: Is the estimate near a node's RAM, or beyond 1 TB where that is not known?
      when: >-
        (model.host_verdict == 'tight' and model.host_peak.at(0.5) <= model.host_limit if known
        else otherwise(model.host_peak.low > 950, False)) and not memory.has_run(job)
      shows: "{memory.host_breakdown(job)}"
fixes:
  - title: If workers are killed, keep less on the host
    safety: manual
    when: memory.host_load(job)[1]
    steps: ["The largest part follows {', '.join(memory.host_load(job)[1])}. Check each change with rldoctor fit."]
  - title: Use nodes with more RAM, or spread the same GPUs over more nodes
    safety: manual
sources: ["https://docs.ray.io/en/latest/ray-core/scheduling/ray-oom-prevention.html"]
examples:
  - {fires: note, framework: easyr1, options: {host_ram: 300}}
  - {fires: false, framework: easyr1, options: {host_ram: 220}}
  - {fires: false, framework: easyr1, options: {host_ram: 1024}}
  - {fires: note, framework: easyr1, set: {worker.actor.model.model_path: Qwen/Qwen2.5-72B-Instruct, worker.rollout.tensor_parallel_size: 8}}
  - {fires: false, framework: easyr1}
