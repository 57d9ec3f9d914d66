id: gpus-requested
summary: The job asks for more GPUs than it can have
let:
  visible: layout.visible_devices(job) if otherwise(cluster.nodes, 1) == 1 else None
  per_node: visible.devices if visible else hardware.gpus_per_node
  nodes: 1 if visible else hardware.nodes
  too_many: cluster.gpus > nodes * per_node or otherwise(cluster.gpus_per_node > per_node and job.framework.name != 'areal', False)
  available: otherwise(int(hit.available), nodes * per_node)
  alone: otherwise(fired('log') and bool(crash.printed(job, 'Started a local Ray instance')) and otherwise(cluster.nodes > 1, hit.wanted > 8), False)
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
  signatures:
    - {text: Total available, pattern: 'Total available [GN]PUs (?P<available>[\d.]+) is less than total desired [GN]PUs (?P<wanted>[\d.]+)'}
fixes:
  - title: Join the nodes into one Ray cluster
    safety: manual
    when: alone or otherwise(hit.available == cluster.gpus_per_node and cluster.nodes > 1, False)
    steps:
      - Run ray start --head on one node and ray start --address=HEAD:6379 on the others, and check ray status.
      - Then launch once, on the head, with RAY_ADDRESS=auto or ray job submit.
  - title: "Ask for {count} GPUs on each node"
    safety: safe
    when: not alone and otherwise(available >= cluster.nodes, True) and otherwise(cluster.nodes <= nodes, True)
    tradeoff: Each GPU holds more of the model and the batch, and a sharded checkpoint needs its old GPU count.
    choose: {count: "[n for n in [min(otherwise(per_node, available), available // cluster.nodes), 8, 4, 2, 1] if n <= min(otherwise(per_node, n), available // cluster.nodes)]"}
    set: {cluster.gpus_per_node: count}
  - title: "Ask for {count} nodes"
    safety: safe
    when: available >= cluster.gpus_per_node
    tradeoff: Each GPU holds more of the model and the batch, and a sharded checkpoint needs its old GPU count.
    choose: {count: "[available // cluster.gpus_per_node]"}
    hold: alone
    set: {cluster.nodes: count}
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
