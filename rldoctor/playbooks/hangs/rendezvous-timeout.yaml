id: rendezvous-timeout
summary: Ranks could not meet to form their process group
title: The ranks did not all reach the rendezvous of their process group
explanation: >-
  Either some workers never started, or they cannot reach rank 0's address: a firewall, the wrong network interface,
  or a host name that resolves to 127.0.0.1. A rank that is still loading or downloading the model also arrives late.
keys: "['NCCL_SOCKET_IFNAME', 'GLOO_SOCKET_IFNAME', 'MASTER_ADDR', 'VLLM_HOST_IP']"
priority: -1
log:
  severity: error
  signatures:
    - text: seconds waiting for clients
    - text: The client socket has timed out after
    - text: client socket has failed to connect to any network address
    - text: retrieving ncclUniqueId from
    - {text: wait timeout after, pattern: 'after \d+ms, keys'}
    - {text: 'Error: Socket Timeout'}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Make every rank start and reach the master address
    safety: manual
    steps:
      - Check that `ray status` shows all nodes and GPUs, and look for an earlier error on a missing rank.
      - >-
        Start Ray with --node-ip-address on each node. Set NCCL_SOCKET_IFNAME, GLOO_SOCKET_IFNAME and VLLM_HOST_IP
        to that network, and do not export MASTER_ADDR=localhost across nodes.
      - Open the ports between the nodes, and put the model on disk before the launch.
sources:
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting/networking_troubleshooting.html
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 8/16 clients joined.
  - fires: false
    framework: verl
    log: |
      [W socket.cpp:697] [c10d] The client socket has failed to connect to [::ffff:10.0.0.1]:29500 (errno: 97 - Address family not supported by protocol).
  - {fires: error, framework: verl, log: "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in run\ntorch.distributed.DistStoreError: wait timeout after 600000ms, keys: /default_pg/0\n"}
