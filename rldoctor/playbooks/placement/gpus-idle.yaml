id: gpus-idle
summary: The job reserves GPUs that it does not use
let:
  found: gpu_tenants.idle(job)
  granted: placement.granted_gpus(job)
  slurm: job.case.launch.hardware
title: "The job leaves {words.counted(sum([each.amount for each in found]), 'reserved GPU')} idle"
explanation: No other job can have them, and this one gets nothing from them.
config:
  severity: "'warning' if slurm.gpus_per_node and slurm.nodes else 'note'"
  title: The script sets aside {granted} GPUs, and the job uses only {cluster.gpus}
  explanation: >-
    The job takes the GPUs that its settings count, not all that it can see. The others stay idle, and each of its
    own holds more of the model.
  steps:
    - ask: Does the script reserve or show at least twice the GPUs that the job asks for?
      when: granted and granted >= 2 * cluster.gpus > 0 and otherwise(cluster.gpus_per_node, 1) > 0
live:
  severity: warning
  steps:
    - ask: Now that the job has started, is a reserved GPU empty, or without work for an hour?
      when: bool(found)
      cites: gpu_tenants.evidence(found)
keys: "[key(actor.gpus), key(rollout.gpus)] if job.runs('openrlhf') else [key(cluster.gpus_per_node), key(cluster.nodes)]"
fixes:
  - title: Use all {granted} GPUs
    safety: safe
    when: fired('config') and (job.runs('easyr1') or job.framework.name == 'verl') and len(placement.pools(job)) == 1
    hold: "True"
    set:
      cluster.nodes: slurm.nodes if slurm.gpus_per_node and slurm.nodes else 1
      cluster.gpus_per_node: slurm.gpus_per_node if slurm.gpus_per_node and slurm.nodes else granted
    tradeoff: A sharded checkpoint needs its old GPU count.
  - title: Use all {granted} GPUs
    safety: safe
    when: fired('config') and job.runs('openrlhf') and len(placement.pools(job)) == 1
    hold: "True"
    set: {actor.gpus: granted}
    tradeoff: A DeepSpeed checkpoint needs its old GPU count.
  - title: Use them or give them back
    safety: manual
    steps:
      - Make the engines' count times their size, and the trainer's GPUs, add up to what the job reserves.
      - Remove a placeholder group with ray.util.remove_placement_group once it has served.
sources: ["https://github.com/ray-project/ray/blob/master/python/ray/util/placement_group.py"]
examples:
  - fires: warning
    live:
      nodes: &nodes [{id: a1, host: a, resources: {GPU: 2}}]
      actors: &actors [{id: x, class_name: WorkerDict, node_id: a1, pid: 10, group_id: g}]
      hosts: &hosts [{name: a, gpus: [{used_gib: 30, holders: [{pid: 10, gib: 30}]}, {index: 1, used_gib: 0, holders: []}]}]
      groups: [{id: g, age_seconds: 2000, bundles: [{resources: {GPU: 2}, node_id: a1}]}]
  - fires: false # it is still starting
    live: {nodes: *nodes, actors: *actors, hosts: *hosts, groups: [{id: g, age_seconds: 60, bundles: [{resources: {GPU: 2}, node_id: a1}]}]}
  - {fires: warning, framework: verl, script: "#SBATCH --nodes=4 --gpus-per-node=8\npython3 -m verl.trainer.main_ppo trainer.nnodes=1\n", changes: {trainer.nnodes: 4}}
  - {fires: note, framework: verl, set: {trainer.n_gpus_per_node: 2}, options: {env: {CUDA_VISIBLE_DEVICES: "0,1,2,3"}}, changes: {trainer.n_gpus_per_node: 4}}
  - {fires: false, framework: verl, set: {trainer.n_gpus_per_node: 4}, options: {env: {CUDA_VISIBLE_DEVICES: "0,1,2,3"}}}
  - fires: note
    framework: openrlhf
    options: {env: {CUDA_VISIBLE_DEVICES: "0,1,2,3,4,5,6,7"}}
    set: {actor.num_gpus_per_node: 4, ref.num_gpus_per_node: 4, vllm.num_engines: 2}
    changes: {actor.num_gpus_per_node: 8, vllm.num_engines: 4}
