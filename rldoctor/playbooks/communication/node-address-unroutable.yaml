id: node-address-unroutable
summary: A Ray node is registered under an address that other nodes cannot reach
title: "ray start --node-ip-address 0.0.0.0 gives other nodes no real IP to connect to"
explanation: >-
  Ranks hand out their node's Ray address as the master address of a process group, such as that of the weight sync. On
  any other node it means that node itself, so the job hangs or times out there, although it works on one node.
keys: "['node-ip-address']"
priority: 3
supersedes: [rendezvous-timeout]
config:
  severity: warning
  steps:
    - ask: Is a node registered as 0.0.0.0? Ray replaces localhost and 127.0.0.1 by the real address.
      when: any([start.address == '0.0.0.0' for start in placement.starts(job)])
    - ask: Has the job other nodes?
      when: >-
        not all([start.head for start in placement.starts(job)])
        or (not placement.lone_head_gpus(job) or otherwise(cluster.nodes, 1) > 1) and waits.spans_nodes(job)
    - ask: Has it yet to show that it runs, or to fail in another way?
      when: not job.case.log or not (crash.step_reached(job) or crash.failed(job)) or crash.mentions(job, '0.0.0.0')
log:
  severity: error
  title: A rank tried to reach its process group's master at 0.0.0.0, which is no real IP
  signatures:
    - {text: "trying to connect to (0.0.0.0,"}
  steps:
    - ask: Is it the first real failure, in a job that may have several nodes?
      when: hit.standing == 'root' and otherwise(waits.spans_nodes(job), True)
fixes:
  - title: Start each node with its own routable address
    safety: manual
    steps:
      - Restart Ray with --node-ip-address set to the address that the other nodes reach, or leave the option out.
      - To reach the dashboard from outside, --dashboard-host 0.0.0.0 is the option.
sources:
  - https://github.com/OpenRLHF/OpenRLHF/issues/492
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.5.5/openrlhf/trainer/ray/ppo_actor.py
examples:
  - fires: warning
    framework: verl
    script: |
      ray start --head --node-ip-address=0.0.0.0 --num-gpus 8
      python3 -m verl.trainer.main_ppo trainer.nnodes=2
  - fires: warning
    framework: openrlhf
    script: |
      ray start --head --node-ip-address 0.0.0.0 --num-gpus 8
      ssh b 'ray start --address a:6379 --num-gpus 8'
      python3 -m openrlhf.cli.train_ppo_ray --vllm.num_engines 8
  - fires: false
    framework: verl
    script: |
      ray start --head --node-ip-address 0.0.0.0 --num-gpus 8
      python3 -m verl.trainer.main_ppo trainer.nnodes=1
  - fires: false
    framework: verl
    script: |
      ray start --head --node-ip-address 192.0.2.1 --dashboard-host 0.0.0.0
      python3 -m verl.trainer.main_ppo trainer.nnodes=2
  - fires: error
    framework: openrlhf
    base: none
    log: |
      Traceback (most recent call last):
        File "/openrlhf/openrlhf/utils/distributed_util.py", line 50, in init_process_group
      torch.distributed.DistNetworkError: The client socket has timed out after 1800s while trying to connect to (0.0.0.0, 41233).
  - fires: false
    framework: verl
    script: |
      ray start --head --node-ip-address 127.0.0.1 --num-gpus 8
      python3 -m verl.trainer.main_ppo trainer.nnodes=2
