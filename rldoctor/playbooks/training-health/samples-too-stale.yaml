id: samples-too-stale
summary: Samples may come from weights that are dozens of steps old
frameworks: {areal: "", trinity: ""}
let:
  steps: knobs.value(job, 'staleness', 0)
title: "With {knobs.key_of(job, 'staleness')}={steps}, samples can be that many steps stale"
explanation: The policy has then moved far from the one that sampled, and no correction makes up for that. Learning slows, or collapses.
priority: 1
config:
  severity: note
  steps:
    - ask: May samples be older than the framework's own recipes allow?
      when: steps > (16 if job.runs('areal') else 100) and actor.present and rollout.present
fixes:
  - {title: Allow 4 steps, safety: changes-training, tradeoff: Trainer and rollout wait for each other more., changes: "knobs.turn(job, 'staleness', 4)"}
sources: ["https://github.com/areal-project/AReaL/blob/main/docs/en/best_practices/algo_perf.md"]
examples:
  - {fires: note, framework: areal, set: {rollout.max_head_offpolicyness: 32}, changes: {rollout.max_head_offpolicyness: 4}}
  - {fires: note, framework: trinity, set: {synchronizer.sync_interval: 1000}}
  - {fires: false, framework: areal, set: {rollout.max_head_offpolicyness: 4}}
