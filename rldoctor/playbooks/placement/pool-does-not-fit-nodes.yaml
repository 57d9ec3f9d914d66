id: pool-does-not-fit-nodes
summary: "Too few nodes each have the GPUs that the job asks of one node"
frameworks: {verl: "", easyr1: ""}
let:
  on_npus: any([name.startswith(('ASCEND_', 'HCCL_', 'VLLM_ASCEND_')) for name in job.given.env])
  sizes: placement.node_gpus(job)
  large: "[size for size in sizes if size >= cluster.gpus_per_node]"
title: "Too few nodes each have the GPUs that the job asks of one node"
explanation: >-
  The GPUs add up, but each group of n_gpus_per_node must come from one machine. A node has fewer, has not joined, or
  is partly held by another job. Ray waits for ever for a group that fits on none of its uneven nodes.
keys: >-
  switches.keys(job, 'cluster.gpus_per_node', 'cluster.nodes')
config:
  severity: "'warning' if sizes else 'note'"
  title: >-
    {f'The script starts nodes of {words.listed(sizes)} GPUs' if sizes else 'Few nodes have more than 8 GPUs'}, and the job
    asks for {cluster.gpus_per_node} per node
  steps:
    - ask: Does the script start a node with fewer GPUs, or is the count one that few nodes have?
      when: >-
        min(sizes) < cluster.gpus_per_node if sizes else cluster.gpus_per_node > 8 and cluster.device == 'gpu'
        and not (job.case.log or job.case.live or placement.starts(job) or otherwise(hardware.gpus_per_node, 0) or on_npus)
    - ask: Are the others too few?
      when: not large or len(large) < cluster.nodes <= len(sizes)
log:
  severity: error
  signatures:
    - text: "cannot be satisfied in this ray cluster"
  steps:
    - ask: Is it the first real failure?
      when: >-
        hit.standing == 'root'
fixes:
  - title: "Ask for {len(sizes)} nodes of {min(sizes)} GPUs"
    safety: safe
    hold: not fired('log')
    when: sizes
    tradeoff: With fewer GPUs in all, each holds more of the model and the batch.
    set: {cluster.gpus_per_node: min(sizes), cluster.nodes: len(sizes)}
  - title: "Ask for {cluster.nodes * cluster.gpus_per_node // 8} nodes of 8 GPUs"
    safety: safe
    when: cluster.gpus_per_node > 8 and cluster.gpus_per_node % 8 == 0 and not sizes
    hold: not fired('log')
    set: {cluster.gpus_per_node: 8, cluster.nodes: cluster.nodes * cluster.gpus_per_node // 8}
  - title: "Ask for no more GPUs per node than the smallest node has free"
    safety: manual
    steps:
      - >-
        Compare {words.listed(switches.keys(job, "cluster.gpus_per_node", "cluster.nodes"))} with ray status -v.
sources:
  - https://github.com/verl-project/verl/blob/v0.4.0/verl/trainer/ppo/ray_trainer.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/a.py", line 1, in init_workers
      ValueError: Resource pool global_pool: 8*2cannot be satisfied in this ray cluster
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/a.py", line 1, in init_workers
      ValueError: something else
  - fires: warning
    framework: verl
    script: |
      ray start --head --num-gpus=4
      ssh b "ray start --address=a:6379 --num-gpus=2"
      python3 -m verl.trainer.main_ppo trainer.nnodes=2 trainer.n_gpus_per_node=3
    changes: {trainer.n_gpus_per_node: 2}
  - fires: false
    framework: verl
    script: |
      ray start --head --num-gpus=0
      ssh b ray start --address=a:6379 --num-gpus=8
      python3 -m verl.trainer.main_ppo trainer.nnodes=2 trainer.n_gpus_per_node=8
  - {fires: note, framework: verl, set: {trainer.n_gpus_per_node: 16}, changes: {trainer.nnodes: 2}}
  - {fires: false, framework: verl, set: {trainer.n_gpus_per_node: 16}, options: {cluster: 1x16}}
  - {fires: false, framework: verl, set: {trainer.n_gpus_per_node: 16}, options: {env: {HCCL_CONNECT_TIMEOUT: '1500'}}}
