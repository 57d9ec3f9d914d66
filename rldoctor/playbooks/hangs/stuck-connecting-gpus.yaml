id: stuck-connecting-gpus
summary: The job stops, with no error, as its GPUs connect over NCCL
let:
  end: waits.ending(job)
  many: otherwise(waits.spans_nodes(job), False)
  graphs: otherwise(end.place == 'graphs', False)
title: >-
  The log ends {'as the engine captures its CUDA graphs' if graphs else 'as the loaded model is spread over the GPUs' if
  end.place == 'load' else 'while the GPUs connect over NCCL'}, before any step
explanation: >-
  If it has stood here for minutes with the GPUs at 100%, the job hangs in an NCCL collective. On one node the usual cause
  is broken peer-to-peer (P2P) over PCIe; across nodes, the wrong network interface or InfiniBand device. A job that only
  just started needs no change.
keys: "['NCCL_P2P_DISABLE'] if fired('config') else ['NCCL_P2P_DISABLE', 'NCCL_SOCKET_IFNAME', 'GLOO_SOCKET_IFNAME', 'NCCL_IB_DISABLE']"
priority: -2
supersedes: [slurm-ended-job, unrecognised-failure]
follows: [colocate-deadlock, allocation-exceeds-cluster, engine-data-parallel-hang, engine-bundles-unsorted, engine-spans-nodes]
config:
  severity: note
  title: "If the job hangs at its start, suspect NCCL's peer-to-peer (P2P) transfers between {hardware.gpu_name} cards"
  explanation: >-
    These cards mostly have no NVLink. Over PCIe, ACS, the IOMMU or the driver often break P2P, and the first collective
    then waits with the GPUs at 100% and no message. One GPU alone works.
  steps:
    - ask: Do several PCIe cards of a node work together, with P2P on?
      when: >-
        otherwise(hardware.gpu_name, None) and cluster.gpus > 1 and not job.case.log and not job.case.live
        and not job.env('NCCL_P2P_DISABLE') and waits.lacks_nvlink(job)
log:
  severity: warning
  steps:
    - ask: Does the log end where the GPUs first talk to each other?
      when: end.place in ('load', 'connect') or (graphs and otherwise(rollout.tp > 1, True))
      cites: crash.cite(end.line)
    - ask: Has the job several GPUs?
      when: otherwise(cluster.gpus > 1, True)
fixes:
  - title: Name the network interface that joins the nodes
    safety: manual
    when: many and fired('log')
    steps:
      - Find it with `ip route get <another node's address>`. NCCL_DEBUG=INFO shows the one in use.
      - Export NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME with that name before `ray start` on every node, and check NCCL_IB_HCA.
  - title: Rule InfiniBand out
    safety: safe
    when: many and fired('log')
    tradeoff: Traffic between nodes is far slower over sockets.
    hold: true
    env: {NCCL_IB_DISABLE: 1}
    steps: ["On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env."]
  - title: Turn off peer-to-peer transfers
    safety: safe
    tradeoff: GPUs then talk through host memory, which is slower.
    hold: true
    env: {NCCL_P2P_DISABLE: 1}
    steps: ["On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env."]
  - title: Run the engine without CUDA graphs
    safety: safe
    when: graphs
    tradeoff: Decoding is slower.
    hold: true
    set: {rollout.eager: true}
  - title: Find the link that hangs
    safety: manual
    steps: ["Run with NCCL_DEBUG=INFO, and look at `nvidia-smi topo -m`. Within a node, try NCCL_P2P_DISABLE=1."]
sources:
  - https://github.com/verl-project/verl/issues/3350
  - https://github.com/vllm-project/vllm/issues/8058
  - https://github.com/verl-project/verl/issues/597
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
examples:
  - fires: warning
    framework: verl
    log: |
      (WorkerDict pid=7) NCCL version 2.21.5+cuda12.4
  - fires: false
    framework: verl
    log: |
      (WorkerDict pid=7) NCCL version 2.21.5+cuda12.4
      (WorkerDict pid=7) Loading checkpoint shards
      (WorkerDict pid=7) Loading checkpoint shards
      (WorkerDict pid=7) Loading checkpoint shards
      (WorkerDict pid=7) Loading checkpoint shards
  - {fires: warning, framework: verl, log: &loaded "(WorkerDict pid=7) Monkey patch _flash_attention_forward\n", changes: {NCCL_P2P_DISABLE: '1'}}
  - {fires: false, framework: verl, set: {trainer.n_gpus_per_node: 1}, log: *loaded}
  - {fires: warning, framework: verl, set: {trainer.nnodes: 2}, log: "n1:7:7 [0] NCCL INFO Channel 00/0 : 0[0] -> 1[1]\n"}
  - {fires: warning, framework: verl, log: "Capturing CUDA graph shapes:   0%|          | 0/35\n"}
  - {fires: note, framework: verl, options: {gpu: RTX4090}}
  - {fires: false, framework: verl, options: {gpu: H100}}
  - {fires: warning, framework: verl, log: "NCCL version 2.21.5\nslurmstepd: error: *** JOB 1 ON n1 CANCELLED AT 2025-08-01T10:00:00 DUE TO TIME LIMIT ***\n"}
