id: gloo-network-interface
summary: Gloo binds to the wrong network interface
title: 'Gloo cannot connect the ranks: it is on the wrong network interface'
explanation: >-
  The CPU process groups of vLLM, SGLang and the trainer use Gloo, which ignores NCCL_SOCKET_IFNAME. It takes the
  address of the host name, often 127.0.0.1, unless GLOO_SOCKET_IFNAME names an interface that exists on the node.
keys: "['GLOO_SOCKET_IFNAME', 'NCCL_SOCKET_IFNAME']"
priority: 2
log:
  severity: error
  signatures:
    - text: connectFullMesh failed
    - text: Unable to find address for
    - text: gloo/transport/tcp
      pattern: (?:Connection refused|connect).*127\.0\.\d\.1|ss1\.ss_family == ss2\.ss_family
fixes:
  - title: Use the loopback, as the job has one node
    safety: safe
    when: not waits.spans_nodes(job) and cluster.gpus <= otherwise(cluster.gpus_per_node, 0)
    env: {GLOO_SOCKET_IFNAME: "'lo'"}
    steps: ["On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env."]
  - title: Set GLOO_SOCKET_IFNAME to the interface that joins the nodes
    safety: manual
    steps:
      - >-
        Find it on each node with `ip route get <another node's address>`, or use lo on one node. Gloo takes exact
        names, without NCCL's prefixes and ^.
      - Export GLOO_SOCKET_IFNAME and NCCL_SOCKET_IFNAME before `ray start` on every node.
sources:
  - https://github.com/verl-project/verl/issues/967
  - https://github.com/sgl-project/sglang/issues/3226
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: Gloo connectFullMesh failed with [gloo/transport/tcp/pair.cc:144] no error
  - fires: error
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: [enforce fail at gloo/transport/tcp/device.cc:84] ifa != nullptr. Unable to find address for: bond0
  - fires: false
    framework: verl
    log: |
      [Gloo] Rank 0 is connected to 7 peer ranks. Expected number of connected peer ranks is : 7
