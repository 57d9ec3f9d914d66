id: resources-pending
summary: A pasted `ray status` or an autoscaler warning shows a request that Ray cannot place
follows: [gpus-requested, cpus-requested, gpus-beyond-ray-head, pool-does-not-fit-nodes]
supersedes: [roles-need-own-gpus]
let:
  demand: demands.waiting(job, hit.text)
  status: demand.status
  split: otherwise(demand.gpus > 0 and len(placement.pools(job)) > 1, False)
  room: int(status.total.get('GPU', 8))
  held: demand.reason == 'gpus' and not split and demand.gpus <= status.total.get('GPU', 0)
  units: "'transfer_queue.backend.SimpleStorage.num_data_storage_units'"
  cap: "'ray_kwargs.ray_init.num_cpus' if has('ray_kwargs.ray_init.num_cpus') else 'ray_init.num_cpus'"
  gpu_keys: '[otherwise(key(cluster.gpus_per_node), key(cluster.gpus)), otherwise(key(cluster.nodes), key(rollout.gpus))]'
title: 'The job hangs on a pending resource request: {demand.why}'
explanation: >-
  Ray waits for a placement group without a time limit, so the job looks stuck. It counts only the CPUs and GPUs
  that each node had when it started, less what other roles, jobs and leftover actors hold. A group of GPUs per
  node must come from one machine.
  {f'The roles are not colocated, and need {cluster.gpus} GPUs in all: {placement.shares(job)}.' if split else ''}
keys: "[units, cap] if demand.reason == 'storage' else [cap] if demand.reason == 'cpus' else gpu_keys"
log:
  severity: "'error' if crash.failed(job) or 'placement groups' in hit.text or 'node types' in hit.text else 'warning'"
  signatures:
    - {text: + pending placement groups}
    - {text: No available node types can fulfill}
    - {text: The following resource request cannot be scheduled right now}
    - {text: + pending tasks/actors, pattern: '^(?!.*using placement groups)'}
  steps:
    - ask: Does no other failure explain the end of the job?
      when: crash.explains(job, hit)
    - ask: Can it be this job's request, and one that Ray's own tables do not explain?
      when: not pending.is_told_by_ray(job)
    - ask: What does the request lack?
      when: bool(demand.why)
      cites: status.evidence
fixes:
  - title: Free the GPUs that are already in use
    safety: manual
    when: held
    steps:
      - Run ray list actors and ray list tasks to see what holds them, such as another job or a leftover actor.
      - >-
        Take num_gpus off the driver task and off any reward or tool actor that you added. Even a fraction of a GPU
        keeps a pool from getting that card.
  - title: Use {count} storage units
    safety: safe
    when: demand.reason == 'storage'
    choose:
      count: "[max(1, int(status.free.get('CPU', demand.cpus)) // 4)]"
    set: {'cfg[units]': count}
    tradeoff: The trainer's own bundles need CPUs as well.
  - title: Let Ray schedule {count} CPUs
    safety: safe
    when: demand.reason in ('cpus', 'storage') and status.nodes < 2 and has(cap)
    choose:
      count: "[int(status.total.get('CPU', 0) + demand.cpus) + 24]"
    set: {'cfg[cap]': count}
    tradeoff: >-
      Ray's CPUs are only a count, so this can exceed the real cores. For a cluster from ray start, use --num-cpus.
  - title: Ask for {demand.gpus // 8} times the nodes, with 8 GPUs each
    safety: safe
    when: demand.reason in ('uneven', 'unknown') and 8 < demand.gpus == cluster.gpus_per_node and demand.gpus % 8 == 0
    set: {cluster.gpus_per_node: 8, cluster.nodes: cluster.nodes * demand.gpus // 8}
  - title: Ask for {count} GPUs per node
    safety: safe
    when: demand.reason == 'uneven'
    choose:
      count: '[n for n in [8, 6, 4, 2, 1] if n < demand.gpus]'
    set: {cluster.gpus_per_node: count}
    tradeoff: Every node must have that many. With fewer GPUs in all, each holds more of the model.
  - title: Ask for the {count} GPUs that the node has
    safety: safe
    when: demand.reason == 'gpus' and status.nodes == 1 and cluster.nodes == 1
    choose:
      count: "[n for n in [int(status.total.get('GPU', 0))] if 0 < n < cluster.gpus_per_node]"
    set: {cluster.gpus_per_node: count}
    tradeoff: Each GPU holds more of the model and the batch.
  - title: Ask for {count} of the GPUs that are free
    safety: safe
    when: held and status.nodes == 1 and cluster.nodes == 1
    hold: true
    choose:
      count: "[n for n in [6, 4, 2, 1] if n <= status.free.get('GPU', 0)]"
    set: {cluster.gpus_per_node: count}
    tradeoff: Each GPU holds more of the model and the batch.
  - title: Ask for the {status.nodes} node(s) that have joined
    safety: safe
    when: demand.reason == 'gpus' and 0 < status.nodes < cluster.nodes
    set: {cluster.nodes: status.nodes}
    tradeoff: Each GPU holds more of the model and the batch.
  - title: Give each role fewer GPUs, at most {room} in all
    safety: safe
    when: (split or job.runs('openrlhf')) and demand.reason in ('gpus', 'unknown') and cluster.gpus > room
    hold: not status.total
    tradeoff: Each GPU holds more of a model, and rollouts take longer.
    changes: placement.shrunk(job, room)
  - title: Colocate all roles on the {room} GPUs
    safety: safe
    when: split and demand.reason in ('gpus', 'unknown') and cluster.gpus > room
    hold: not status.total
    tradeoff: The models and the engines then share each GPU's memory, and take turns.
    changes: placement.colocated(job, room)
  - title: Give Ray more CPUs
    safety: manual
    when: demand.reason in ('cpus', 'storage', 'unknown') and (not demand.gpus or demand.reason == 'cpus')
    steps:
      - Raise --num-cpus of ray start or num_cpus of ray.init, or ask Slurm for more with --cpus-per-task.
  - title: Make the request and the cluster agree
    safety: manual
    when: demand.gpus > 0
    steps:
      - >-
        Run ray status. Check that every node has joined, and that CUDA_VISIBLE_DEVICES or --num-gpus hid no GPU
        when Ray started. No node may have fewer GPUs than {gpu_keys[0]}.
      - >-
        Roles that are not colocated each need GPUs of their own. Ask for fewer GPUs per node or fewer rollout
        engines ({words.listed(gpu_keys)}), or colocate the roles.
sources:
  - https://github.com/ray-project/ray/blob/master/python/ray/autoscaler/_private/util.py
  - https://github.com/rllm-org/rllm/issues/35
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/single_controller/ray/base.py
examples:
  - fires: error
    framework: verl
    log: |
      ======== Autoscaler status: 2026-01-05 10:00:00.000000 ========
       1 node_ab12
      Total Usage:
       1.0/64.0 CPU
       1.0/8.0 GPU
      Pending Demands:
       {'CPU': 1.0, 'GPU': 1.0} * 8 (STRICT_PACK): 1+ pending placement groups
  - fires: error
    framework: verl
    changes: {trainer.n_gpus_per_node: 4}
    log: |
      ======== Autoscaler status: 2026-01-05 10:00:00.000000 ========
       1 node_ab12
      Total Usage:
       1.0/64.0 CPU
       0.0/4.0 GPU
      Pending Demands:
       {'CPU': 1.0, 'GPU': 1.0} * 8 (STRICT_PACK): 1+ pending placement groups
  - fires: error
    framework: verl
    changes: {transfer_queue.backend.SimpleStorage.num_data_storage_units: 1}
    log: |
      Total Usage:
       1.0/6.0 CPU
       0.0/8.0 GPU
      Pending Demands:
       {'CPU': 1.0} * 8 (SPREAD): 1+ pending placement groups
  - fires: error
    framework: openrlhf
    log: |
      (autoscaler +34s) Error: No available node types can fulfill resource request {'GPU': 8.0, 'CPU': 8.0}.
  - fires: false
    framework: verl
    log: |
      (autoscaler +4s) Error: No available node types can fulfill resource request {'GPU': 8.0, 'CPU': 8.0}.
      (TaskRunner pid=7) step:1 - actor/grad_norm:0.2
  - fires: false # Ray prints the warning in the log of every job
    framework: verl
    log: |
      (autoscaler +4s) Error: No available node types can fulfill resource request {'GPU': 8.0, 'CPU': 8.0}.
    live: {job_id: "01", jobs: [{id: "01"}, {id: "02"}]}
  - fires: error
    framework: openrlhf
    base: ppo
    version: "0.6.4"
    changes: {actor_num_gpus_per_node: 2}
    log: |
      Usage:
       6.0/64.0 CPU
       6.0/6.0 GPU
      Demands:
       {'CPU': 1.0, 'GPU': 1.0} * 2 (PACK): 1+ pending placement groups
