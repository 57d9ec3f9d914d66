id: gpus-requested
summary: The job asks for more GPUs than it can have
let:
  visible: layout.visible_devices(job) if otherwise(cluster.nodes, 1) == 1 else None
  per_node: visible.devices if visible else hardware.gpus_per_node
  nodes: 1 if visible else otherwise(hardware.nodes, ceil(cluster.gpus / max(cluster.gpus_per_node, 1)))
  too_many: cluster.gpus > nodes * per_node or otherwise(cluster.gpus_per_node > per_node and job.framework.name != 'areal', False)
  available: otherwise(int(hit.available), nodes * per_node)
  alone: otherwise(fired('log') and bool(crash.printed(job, 'Started a local Ray instance')) and otherwise(cluster.nodes > 1, hit.wanted > 8), False)
  most: min(otherwise(per_node, available), available // otherwise(cluster.nodes, 1))
  split: otherwise(len(placement.pools(job)) > 1, False)
  # Pools that are placed one after the other each count what the earlier ones left.
  total: available + max(otherwise(cluster.gpus - int(hit.wanted), 0), 0) if split else available
  none: fired('log') and otherwise(total == 0, False)
  joined: fired('log') and not crash.printed(job, 'Started a local Ray instance')
supersedes: [ray-cluster-not-started, roles-need-own-gpus]
title: "The job asks for {cluster.gpus} GPUs, and {f'{visible.variable} shows it {per_node}' if visible else f'the cluster has {nodes} × {per_node}'}"
explanation: >-
  The job stops at start-up when Ray has too few free GPUs in all. When only their spread over nodes is wrong, it waits
  without a message for a placement group that can never be placed.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does the job need more GPUs, in all or on one node, than there are?
      when: too_many
log:
  severity: error
  title: "The job asks for {otherwise(int(hit.wanted), 'more')} GPUs, and Ray has {otherwise(int(hit.available), 'fewer')} free"
  explanation: >-
    Ray counts the GPUs that were visible when each node started (CUDA_VISIBLE_DEVICES), less those that other jobs or
    leftover actors hold. nnodes × n_gpus_per_node must not exceed that.
    {'This driver started a local Ray of its own, so it sees one node only.' if alone else ''}
    {f'Roles that are not colocated each need separate GPUs: {placement.shares(job)}.' if split else ''}
    {'' if not none else 'It joined a cluster that was already running, so another job or an earlier run probably holds them
    all, or no GPU node has joined.' if joined else 'Ray detected no GPU at all on this machine.'}
  signatures:
    - {text: Total available, pattern: 'Total available [GN]PUs (?P<available>[\d.]+) is less than total desired [GN]PUs (?P<wanted>[\d.]+)'}
fixes:
  - title: Join the nodes into one Ray cluster, and connect to it
    safety: safe
    when: alone and (bool(placement.starts(job)) or available >= cluster.gpus_per_node)
    hold: not placement.starts(job)
    env: {RAY_ADDRESS: "'auto'"}
    steps:
      - Run ray start --head on one node and ray start --address=HEAD:6379 on the others, and check ray status.
      - Then launch once, on the head. If Ray has a --temp-dir of its own, give HEAD:6379 in place of auto.
  - title: Join the nodes into one Ray cluster
    safety: manual
    when: >-
      otherwise(not placement.starts(job) and available < cluster.gpus_per_node, True) if alone
      else otherwise(hit.available == cluster.gpus_per_node and cluster.nodes > 1, False)
    steps:
      - Run ray start --head on one node and ray start --address=HEAD:6379 on the others, and check ray status.
      - Then launch once, on the head, with RAY_ADDRESS=auto or ray job submit.
  - title: Give each role fewer GPUs, at most {total} in all
    safety: safe
    when: (split or job.runs('openrlhf')) and total > 1 and not alone
    tradeoff: Each GPU holds more of a model, and rollouts take longer.
    changes: placement.shrunk(job, total)
  - title: Colocate all roles on the {total} GPUs
    safety: safe
    when: split and total > 1 and not alone
    tradeoff: The models and the engines then share each GPU's memory, and take turns.
    changes: placement.colocated(job, total)
  - title: "Ask for one node of {available} GPUs"
    safety: safe
    when: cluster.nodes > 1 and 0 < available < cluster.gpus_per_node and not split
    tradeoff: Each GPU holds more of the model and the batch, and a sharded checkpoint needs its old GPU count.
    hold: alone
    set: {cluster.nodes: 1, cluster.gpus_per_node: available}
  - title: "Ask for {count} GPUs on each node"
    safety: safe
    when: not alone and otherwise(available >= cluster.nodes, True) and otherwise(cluster.nodes <= nodes, True)
    tradeoff: Each GPU holds more of the model and the batch, and a sharded checkpoint needs its old GPU count.
    choose: {count: "[n for n in [most, 8, 4, 2, 1] if 0 < n <= most]"}
    set: {cluster.gpus_per_node: count}
  - title: "Ask for {count} nodes"
    safety: safe
    when: available >= cluster.gpus_per_node
    tradeoff: Each GPU holds more of the model and the batch, and a sharded checkpoint needs its old GPU count.
    choose: {count: "[available // cluster.gpus_per_node]"}
    hold: alone
    set: {cluster.nodes: count}
  - title: Free the GPUs that another job holds
    safety: manual
    when: none and joined
    steps:
      - See who holds them with ray status and ray job list. Stop that job if it is yours, or restart your Ray cluster.
      - To run beside it, start a Ray cluster of your own on other GPUs and another port.
  - title: Let Ray see the GPUs
    safety: manual
    when: none and not joined
    steps:
      - Check nvidia-smi in the same container or Slurm step, and that CUDA_VISIBLE_DEVICES is not empty.
      - For devices that Ray does not detect, start it with --num-gpus.
  - title: Give the job its GPUs
    safety: manual
    steps:
      - Widen or unset CUDA_VISIBLE_DEVICES, and restart Ray if it was started with fewer.
      - Check with ray status that every node has joined and that no other job holds GPUs.
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/single_controller/ray/base.py", "https://github.com/verl-project/verl/issues/5954"]
examples:
  - fires: error
    framework: verl
    set: {trainer.nnodes: 2}
    log: "Started a local Ray instance.\nValueError: Total available GPUs 8.0 is less than total desired GPUs 16\n"
  - {fires: error, framework: verl, options: {cluster: 1x4}, changes: {trainer.n_gpus_per_node: 4}}
  - {fires: error, framework: verl, set: {trainer.nnodes: 2}, options: {cluster: 1x8}, changes: {trainer.nnodes: 1}}
  - {fires: error, framework: easyr1, options: {env: {CUDA_VISIBLE_DEVICES: "0,1"}}, changes: {trainer.n_gpus_per_node: 2}}
  - {fires: error, framework: verl, base: none, log: "ValueError: Total available GPUs 0 is less than total desired GPUs 8\n"}
  - {fires: false, framework: verl, options: {cluster: 2x8}}
  - fires: error
    framework: verl
    set: {trainer.nnodes: 4}
    log: "ValueError: Total available GPUs 4.0 is less than total desired GPUs 32\n"
    changes: {trainer.nnodes: 1, trainer.n_gpus_per_node: 4}
  - fires: error
    framework: verl
    base: async
    set: {trainer.n_gpus_per_node: 8, rollout.n_gpus_per_node: 8}
    log: "ValueError: Total available GPUs 0 is less than total desired GPUs 8\n"
    changes: {trainer.n_gpus_per_node: 4, rollout.n_gpus_per_node: 4}
  - {fires: error, framework: openrlhf, base: ppo, version: "0.6.4", options: {cluster: 1x6}, changes: {actor_num_gpus_per_node: 2}}
  - {fires: error, framework: verl, script: "#SBATCH --gres=gpu:4\npython3 -m verl.trainer.main_ppo\n"}
  - {fires: false, framework: verl, script: "#SBATCH --gres=gpu:4\npython3 -m verl.trainer.main_ppo trainer.n_gpus_per_node=4 trainer.nnodes=2\n"}
  - fires: false # sbatch may be given the node count
    framework: verl
    script: |
      #SBATCH --gres=gpu:8
      python3 -m verl.experimental.fully_async_policy.fully_async_main trainer.n_gpus_per_node=8 rollout.n_gpus_per_node=8
  - {fires: error, framework: openrlhf, options: {cluster: 1x4}, changes: {actor.num_gpus_per_node: 4, vllm.num_engines: 2}}
