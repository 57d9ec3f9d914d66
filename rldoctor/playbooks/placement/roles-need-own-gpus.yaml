id: roles-need-own-gpus
summary: Roles with GPUs of their own probably add up to more than the cluster has
frameworks: {openrlhf: "", verl: ">=0.5"}
priority: 1
let:
  likely: placement.likely_gpus(job)
title: "The roles need {cluster.gpus} GPUs together, more than {'one node of 8 has' if likely == 8 else f'the {likely} that each is given'}"
explanation: >-
  Roles that are not colocated each take separate GPUs: {placement.shares(job)}. With fewer in the cluster the job
  hangs, because Ray waits for the last placement group without a message. Pass --cluster to have this checked.
keys: switches.keys(job, 'actor.gpus', 'rollout.gpus', 'actor.pool')
config:
  severity: note
  steps:
    - ask: Do several pools, each of which could be the whole cluster, add up to more?
      when: cluster.gpus > 4 and likely
    - ask: Does nothing show how many GPUs there are?
      when: >-
        not otherwise(hardware.nodes, 0) and not placement.lone_head_gpus(job) and len(placement.starts(job)) < 2
        and not (job.case.log and (crash.step_reached(job) or crash.failed(job)))
fixes:
  - title: Give each role fewer GPUs, at most {likely} in all
    safety: safe
    hold: "True"
    tradeoff: Each GPU holds more of a model, and rollouts take longer.
    changes: placement.shrunk(job, likely)
  - title: Colocate all roles on the {likely} GPUs
    safety: safe
    hold: "True"
    tradeoff: The models and the engines then share each GPU's memory, and take turns.
    changes: placement.colocated(job, likely)
  - {title: "Check with ray status that the cluster has {cluster.gpus} GPUs free", safety: manual}
sources: ["https://github.com/OpenRLHF/OpenRLHF/issues/566"]
examples:
  - {fires: note, framework: openrlhf, base: ppo, version: "0.6.4", set: {vllm_num_engines: 4}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.6.4", set: {vllm_num_engines: 4}, options: {cluster: 2x8}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.6.4"}
  - {fires: note, framework: openrlhf, remove: [train.colocate_all], set: {actor.num_nodes: 2, algo.kl.init_coef: 0}}
  - {fires: false, framework: openrlhf, remove: [train.colocate_all], set: {actor.num_nodes: 2}}
  - {fires: note, framework: openrlhf, base: ppo, version: "0.6.4", set: {actor_num_gpus_per_node: 2, ref_num_gpus_per_node: 2}}
