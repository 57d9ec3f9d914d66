id: host-fit
summary: What the job keeps in host RAM cannot fit a node, or probably will not
priority: -2
let:
  model: memory.estimate(job)
  plans: memory.plans(memory.with_card(job))
title: "The job keeps {model.host_peak} in host RAM, and a node has {hardware.host_ram_gib:.0f} GiB"
explanation: >-
  Offloaded weights and optimizer state, sleeping engines and the workers themselves add up in system memory, and Ray
  kills workers at 95% of it. {memory.host_load(job)[0]} More offloading makes it worse, and no micro-batch size changes it.
keys: memory.host_load(job)[1]
config:
  severity: "'error' if model.host_verdict == 'oom' else 'warning'"
  steps:
    - ask: Is a node's RAM known?
      when: hardware.host_ram_gib > 0
    - ask: Is the middle of the estimate beyond it? It is an error where even the low end is.
      when: model.host_verdict in ('oom', 'tight') and model.host_peak.at(0.5) > model.host_limit and not memory.has_run(job)
      shows: "{memory.host_breakdown(job)}"
fixes:
  - title: "Ask Slurm for more than {hardware.host_ram_gib:.0f} GiB"
    safety: manual
    when: host_ram.slurm_limit(job) == hardware.host_ram_gib
    steps: ["Raise #SBATCH --mem above the estimate, or set --mem=0 for all of the node's memory."]
  - title: "{plan.title}"
    safety: safe
    hold: model.host_verdict != 'oom'
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "[each for each in plans if each.safe]"}
    changes: plan.changes
  - title: "{plan.title}"
    safety: safe
    hold: model.host_verdict != 'oom'
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "[each for each in plans[1:] if each.safe]"}
    changes: plan.changes
  - title: Use nodes with more RAM, or spread the same GPUs over more nodes
    safety: manual
sources: ["https://github.com/hiyouga/EasyR1/blob/main/assets/baselines.md"]
examples:
  - fires: error
    framework: easyr1
    options: {host_ram: 128, gpu: H100}
  - fires: error
    framework: verl
    options: {host_ram: 16}
  - fires: false
    framework: easyr1
    options: {host_ram: 512}
  - {fires: warning, framework: easyr1, options: {host_ram: 220}}
