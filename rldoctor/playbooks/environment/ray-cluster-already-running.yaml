id: ray-cluster-already-running
summary: The job gives ray.init resources of its own while it joins a running cluster
let:
  cap: "'ray_kwargs.ray_init.num_cpus' if has('ray_kwargs.ray_init.num_cpus') else 'ray_init.num_cpus'"
title: The job gives ray.init resources of its own while it joins a running cluster
explanation: >-
  ray.init joins an existing cluster when there is one, as under ray job submit, and then refuses num_cpus, num_gpus
  and object_store_memory.
keys: '[cap]'
config:
  severity: "'error' if job.case.launch.submitted else 'warning'"
  stops_at: start-up
  steps:
    - ask: Does verl give ray.init a CPU count?
      when: job.runs('verl', '>=0.4') and given(cap) and cfg[cap] is not None
    - ask: Does the script submit the job to a cluster, or start one first?
      when: >-
        job.case.launch and (job.case.launch.submitted or job.case.launch.ray_starts) and job.env('RAY_ADDRESS') != 'local'
log:
  severity: error
  signatures:
    - {text: 'When connecting to an existing cluster, '}
fixes:
  - title: Leave num_cpus to the cluster
    safety: safe
    when: has(cap)
    set: {'cfg[cap]': null}
  - title: Set the resources where Ray starts
    safety: manual
    steps:
      - >-
        Take them out of ray.init and give them to ray start, or export RAY_ADDRESS=local for a cluster of the
        job's own.
sources:
  - https://github.com/verl-project/verl/blob/v0.6.0/verl/trainer/main_ppo.py
  - https://github.com/ray-project/ray/blob/master/python/ray/_private/worker.py
examples:
  - fires: error
    framework: verl
    set: {ray_kwargs.ray_init.num_cpus: 64}
    changes: {ray_kwargs.ray_init.num_cpus: null}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: When connecting to an existing cluster, num_cpus and num_gpus must not be provided.
  - fires: false
    framework: verl
    log: |
      INFO worker.py:1458 -- Connecting to existing Ray cluster at address: 192.0.2.4:6379...
  - fires: error
    framework: verl
    changes: {ray_kwargs.ray_init.num_cpus: null}
    script: |
      ray job submit -- python3 -m verl.trainer.main_ppo ray_kwargs.ray_init.num_cpus=32
  - fires: warning
    framework: verl
    version: 0.4.1
    script: |
      ray start --head
      python3 -m verl.trainer.main_ppo ray_init.num_cpus=32
  - {fires: false, framework: verl, set: {ray_kwargs.ray_init.num_cpus: 32}}
