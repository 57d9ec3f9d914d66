id: roles-need-own-gpus
summary: Roles that each fit one node add up to more GPUs than a usual node has
frameworks: {openrlhf: "", verl: ">=0.5"}
priority: 1
title: The roles need {cluster.gpus} GPUs together, more than one node of 8 has
explanation: >-
  Roles that are not colocated each take separate GPUs: {placement.shares(job)}. With fewer in the cluster the job
  hangs, because Ray waits for the last placement group without a message. Pass --cluster to have this checked.
keys: switches.keys(job, 'actor.gpus', 'rollout.gpus', 'actor.pool')
config:
  severity: note
  steps:
    - ask: Do several pools, each within a node, add up to more than one?
      when: cluster.gpus > 8 and all([role.gpus <= 8 for role in placement.pools(job)]) and len(placement.pools(job)) > 1
    - ask: Does nothing show how many GPUs there are?
      when: >-
        not otherwise(hardware.nodes, 0) and not placement.lone_head_gpus(job) and len(placement.starts(job)) < 2
        and not (job.case.log and (crash.step_reached(job) or crash.failed(job)))
fixes:
  - title: Give each role fewer GPUs, at most 8 in all
    safety: safe
    hold: "True"
    tradeoff: Each GPU holds more of a model, and rollouts take longer.
    changes: placement.shrunk(job, 8)
  - title: Colocate all roles on the 8 GPUs
    safety: safe
    hold: "True"
    tradeoff: The models and the engines then share each GPU's memory, and take turns.
    changes: placement.colocated(job, 8)
sources: ["https://github.com/OpenRLHF/OpenRLHF/issues/566"]
examples:
  - {fires: note, framework: openrlhf, base: ppo, version: "0.6.4", set: {vllm_num_engines: 4}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.6.4", set: {vllm_num_engines: 4}, options: {cluster: 2x8}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.6.4"}
