id: nccl-network-interface
summary: NCCL chose a network interface that does not join the nodes
title: NCCL cannot connect over the network interface that it chose
explanation: >-
  NCCL takes the first interfaces that are up, such as a Docker bridge, or those that NCCL_SOCKET_IFNAME names. A
  name copied from another cluster's script may not exist here, and a firewall has the same effect.
keys: "['NCCL_SOCKET_IFNAME', 'GLOO_SOCKET_IFNAME']"
priority: 2
supersedes:
  - nccl-call-failed
  - nccl-cumem-mismatch
let:
  local: "[name for name in ['NCCL_SOCKET_IFNAME', 'GLOO_SOCKET_IFNAME'] if job.env(name) in ('lo', '=lo', 'docker0')]"
config:
  severity: warning
  title: "{local[0]}={job.env(local[0])} names an interface that does not leave the node, and the job has several nodes"
  explanation: Over the loopback or Docker's bridge, ranks on other nodes cannot connect, and the job hangs or times out as it starts.
  steps:
    - ask: Is a job on several nodes bound to a local interface?
      when: local and waits.spans_nodes(job)
log:
  severity: error
  signatures:
    - text: no socket interface found
    - text: No usable listening interface found
    - text: socketStartConnect
      pattern: failed|[Ee]rror
    - {text: ncclRemoteError}
    - text: socketPollConnect
      pattern: failed|returned|[Ee]rror
  steps:
    - ask: Can it be why the job failed?
      when: crash.may_explain(job, hit)
    - ask: If a peer only went away, was it as several nodes first met?
      when: "'ncclRemoteError' not in hit.text or (hit.phase == 'start-up' and otherwise(waits.spans_nodes(job), True))"
fixes:
  - title: Let NCCL choose, as the named interface is missing
    safety: safe
    when: fired('log') and 'interface found' in hit.text and job.env('NCCL_SOCKET_IFNAME')
    env: {NCCL_SOCKET_IFNAME: null}
    steps:
      - >-
        On a cluster that is already running, unset it before `ray start` on every node, and in the runtime_env.
  - title: Name the interface that joins the nodes
    safety: manual
    steps:
      - Find it with `ip route get <another node's address>`, or use lo on one node.
      - Export NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME with that name before `ray start` on every node.
  - title: Rule InfiniBand out
    safety: safe
    when: fired('log') and 'ncclRemoteError' in hit.text
    tradeoff: Traffic between nodes is far slower over sockets.
    hold: true
    env: {NCCL_IB_DISABLE: 1}
    steps: ["On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env."]
sources:
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting/networking_troubleshooting.html
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:3356, internal error
      Bootstrap : no socket interface found
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:3356, unhandled system error
      socketStartConnect: Connect to 172.17.0.1<45711> failed : Software caused connection abort
  - fires: false
    framework: verl
    log: |
      node1:71:71 [0] NCCL INFO Bootstrap : Using eth0:10.0.0.1<0>
  - {fires: warning, framework: verl, set: {trainer.nnodes: 2}, options: {env: {NCCL_SOCKET_IFNAME: lo}}}
  - {fires: false, framework: verl, options: {env: {NCCL_SOCKET_IFNAME: lo}}}
  - fires: error
    framework: verl
    set: {trainer.nnodes: 2}
    log: &remote "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in init_model\ntorch.distributed.DistBackendError: ncclRemoteError: A call failed\n"
  - {fires: false, framework: verl, log: *remote}
