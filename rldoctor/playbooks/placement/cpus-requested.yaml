id: cpus-requested
summary: A node has too few CPUs for the job's GPU bundles, so the job would wait for ever
let:
  cap_key: "'ray_kwargs.ray_init.num_cpus' if has('ray_kwargs.ray_init.num_cpus') else 'ray_init.num_cpus'"
  cap: otherwise(cfg[cap_key], None) if otherwise(cluster.nodes, 0) == 1 else None
  cpus: placement.node_cpus(job) or cap or hardware.cpus_per_node
  gpus: otherwise(cluster.gpus_per_node, min(cluster.gpus, otherwise(hardware.gpus_per_node, 8)))
  needed: ceil(gpus * cluster.cpus_per_gpu)
  alone: otherwise(cluster.nodes, 0) == 1 and job.framework.name in ('verl', 'easyr1')
  units: >-
    otherwise(cfg.transfer_queue.backend.SimpleStorage.num_data_storage_units, 0) if alone and job.runs('verl', '>=0.8')
    and verl.setup(job).trainer == 'v1' else 0
  per_env: cfg.env.resources_per_worker.num_cpus
  environments: batch.samples + cfg.data.val_batch_size
  in_threads: "'search' in str(otherwise(cfg.env.env_name, '')).lower()"  # verl-agent's other environments are Ray actors
  for_envs: otherwise(ceil(per_env * environments), 0) if alone and not in_threads else 0
title: "Each node's {gpus} GPU bundles reserve {needed} CPUs{f' and its {environments} environment workers {for_envs}' if for_envs else ''}{f' and the storage units of TransferQueue {units}' if units else ''}, and Ray has {cpus} there"
explanation: >-
  A bundle is placed only where its CPUs are free too, and the driver and helper actors need CPUs beside it. Ray
  waits without a message.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Do the bundles and the driver need more CPUs than a node has?
      when: cluster.cpus_per_gpu and needed + int(alone) + units + for_envs > cpus
fixes:
  - title: "Reserve {share} of a CPU for each environment"
    safety: safe
    when: for_envs > 0
    choose: {share: "[n for n in [0.1, 0.05, 0.01] if n < per_env]"}
    set: {cfg.env.resources_per_worker.num_cpus: share}
  - title: "Let Ray schedule {needed + for_envs + 24} CPUs"
    safety: safe
    when: has(cap_key) and cluster.nodes == 1 and not placement.starts(job)
    tradeoff: Ray's CPUs are only a count, so this can exceed the real cores.
    set: {"cfg[cap_key]": needed + for_envs + 24}
  - title: Use {count} storage units
    safety: safe
    when: units > 0
    choose: {count: "[n for n in [(cpus - needed - 1) // 2] if n > 0]"}
    set: {cfg.transfer_queue.backend.SimpleStorage.num_data_storage_units: count}
  - title: "Reserve {count} CPUs for each GPU"
    safety: safe
    choose: {count: "[n for n in [(cpus - 16) // gpus, cpus // (2 * gpus)] if n > 0]"}
    set: {cluster.cpus_per_gpu: count}
  - title: Give Ray more CPUs
    safety: manual
    steps: ["Ask the scheduler for at least {needed + for_envs + 24} CPUs on each node, or start Ray with --num-cpus={needed + for_envs + 24}."]
sources: ["https://github.com/verl-project/verl/blob/v0.9.0/verl/single_controller/ray/base.py"]
examples:
  - {fires: error, framework: verl, options: {cpus: 16}}
  - {fires: error, framework: verl, set: {ray_kwargs.ray_init.num_cpus: 8}}
  - {fires: false, framework: verl, version: "0.6.1", options: {cpus: 16}}
  - {fires: error, framework: verl, script: "ray start --head --num-cpus 16\npython3 -m verl.trainer.main_ppo\n"}
  - {fires: false, framework: verl, script: "ray start --head --num-cpus 64\npython3 -m verl.trainer.main_ppo\n"}
  - {fires: error, framework: verl, set: {trainer.n_gpus_per_node: 2, ray_kwargs.ray_init.num_cpus: 12}}
  - {fires: false, framework: verl, version: "0.7.1", set: {trainer.n_gpus_per_node: 2, ray_kwargs.ray_init.num_cpus: 12}}
  - fires: error
    framework: verl
    version: 0.4.0
    set: &envs {data.train_batch_size: 16, data.val_batch_size: 128, actor_rollout_ref.rollout.n: 1, env.rollout.n: 8, env.resources_per_worker.num_cpus: 0.1}
    options: {cpus: 32}
    changes: {env.resources_per_worker.num_cpus: 0.05}
  - {fires: false, framework: verl, version: 0.4.0, set: *envs, options: {cpus: 64}}
  - {fires: false, framework: verl, version: 0.4.0, set: {<<: *envs, env.env_name: search}, options: {cpus: 32}}
