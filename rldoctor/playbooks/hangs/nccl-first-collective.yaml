id: nccl-first-collective
summary: One of the very first NCCL collectives never completes
let:
  many: otherwise(waits.spans_nodes(job), False)
  large: not sync and otherwise(actor.model.parameters > 2e10, False)
  sync: job.runs('openrlhf') and 'BROADCAST' in hit.text and hit.phase in ('update', 'weight-sync')
title: "The first NCCL {'broadcast of weights to vLLM' if sync else 'collective'} timed out: the GPUs cannot reach each other"
explanation: >-
  {'One rank may still have been reading this large model, which a longer timeout cures.' if large else 'Nothing had been
  exchanged yet, so a longer timeout rarely helps.'} On one node the usual cause is broken peer-to-peer
  (P2P) over PCIe, from ACS, the IOMMU or the driver. Across nodes it is the wrong network interface or InfiniBand
  device.
keys: "['NCCL_P2P_DISABLE', 'NCCL_SOCKET_IFNAME', 'GLOO_SOCKET_IFNAME', 'NCCL_IB_DISABLE'] + [name for name in ['actor_rollout_ref.nccl_timeout'] if large and has(name)]"
supersedes:
  - collective-timeout
log:
  severity: error
  signatures:
    - text: Watchdog caught collective operation timeout
      pattern: SeqNum=[1-3],
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Had training not begun, or was it the first weight sync?
      when: sync or (crash.step_reached(job) == 0 and hit.phase in (None, 'start-up', 'weight-sync'))
    - ask: Was no rank still reading the model?
      when: not waits.still_loading(job)
fixes:
  - title: Sync weights over gloo
    safety: safe
    when: sync
    tradeoff: Weights pass through the host, which is slower.
    changes: openrlhf.flags(job).set('vllm.sync_backend', 'gloo')
  - title: Name the network interface that joins the nodes
    safety: manual
    when: many
    steps:
      - Find it with `ip route get <another node's address>`. NCCL_DEBUG=INFO shows the one in use.
      - Export NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME with that name before `ray start` on every node, and check NCCL_IB_HCA.
  - title: Give the ranks an hour to load the model
    safety: safe
    when: large and (job.runs('verl', '>=0.6,<0.8') or job.runs('verl', '>=0.4.1,<0.6') and actor.backend == 'megatron')
    tradeoff: A real hang is reported later.
    set: {cfg.actor_rollout_ref.nccl_timeout: 3600}
  - title: Rule InfiniBand out
    safety: safe
    when: many
    tradeoff: Traffic between nodes is far slower over sockets.
    hold: true
    env: {NCCL_IB_DISABLE: 1}
    steps: ["On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env."]
  - title: Turn off peer-to-peer transfers
    safety: safe
    when: not many
    tradeoff: GPUs then talk through host memory, which is slower.
    env: {NCCL_P2P_DISABLE: 1}
    steps: ["On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env."]
  - title: Check the links between the GPUs
    safety: manual
    steps:
      - Within a node, try NCCL_P2P_DISABLE=1. NCCL_DEBUG=INFO shows the transports in use.
      - If one rank is still downloading or loading the model, put the model on a local disk first, or raise the timeout.
sources:
  - https://github.com/verl-project/verl/commit/8af15da77
  - https://github.com/verl-project/verl/issues/597
  - https://github.com/vllm-project/vllm/issues/5477
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting/networking_troubleshooting.html
examples:
  - fires: error
    framework: verl
    changes: {NCCL_P2P_DISABLE: '1'}
    log: |
      [rank0]:[E314 14:33:45 ProcessGroupNCCL.cpp:607] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600051 milliseconds before timing out.
  - fires: false
    framework: verl
    log: |
      [rank0]:[E314 14:33:45 ProcessGroupNCCL.cpp:607] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1580, OpType=ALLREDUCE, NumelIn=1, NumelOut=1, Timeout(ms)=600000) ran for 600051 milliseconds before timing out.
  - fires: false
    framework: verl
    log: |
      Loading checkpoint shards:  40%|####  | 15/37 [09:58<14:00, 40s/it]
      [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600051 milliseconds
  - fires: error
    framework: openrlhf
    changes: {vllm.sync_backend: gloo}
    log: |
      Train epoch [1/1]: 100%|######| 64/64
      [Rank 0] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=1, OpType=BROADCAST, Timeout(ms)=600000) ran for 600051 milliseconds
