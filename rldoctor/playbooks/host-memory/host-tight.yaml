id: host-tight
summary: What the job keeps in host RAM may not fit a node
priority: -2
let:
  model: memory.estimate(job)
title: "Host RAM is tight: the job keeps {model.host_peak} there, and Ray kills workers at {model.host_limit:.0f} GiB"
explanation: >-
  Offloaded weights and optimizer state, sleeping engines and the workers themselves add up in system memory.
  {memory.host_load(job)[0]} No micro-batch size changes it.
keys: memory.host_load(job)[1]
config:
  severity: note
  steps:
    - ask: Is a node's RAM known?
      when: hardware.host_ram_gib > 0
    - ask: Is only the upper half of the estimate beyond it?
      when: model.host_verdict == 'tight' and model.host_peak.at(0.5) <= model.host_limit and not memory.has_run(job)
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
