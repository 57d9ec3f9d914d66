id: thread-limit
summary: The job hit the limit on processes and threads
priority: 2
let:
  cap: "'ray_kwargs.ray_init.num_cpus' if has('ray_kwargs.ray_init.num_cpus') else 'ray_init.num_cpus'"
title: The job hit the limit on processes and threads
explanation: >-
  Ray starts a worker for each core, and each starts gRPC, OpenMP and tokenizer threads by the core count. On
  a large machine that is too many threads for ulimit -u or the container's pids limit.
keys: "[cap, 'OMP_NUM_THREADS', 'RAY_worker_num_grpc_internal_threads']"
log:
  severity: error
  signatures:
    - {text: pthread_create, pattern: '(?i)fail|temporarily unavailable'}
    - {text: can't start new thread}
    - {text: 'thread: Resource temporarily unavailable'}
    - {text: Thread creation failed}
    - {text: 'fork: retry: Resource temporarily unavailable'}
    - {text: ThreadPoolBuildError}
    - {text: 'RuntimeError: Resource temporarily unavailable'}
  steps:
    - ask: Did the job fail, or did native code report it?
      when: crash.failed(job) or 'pthread_create' in hit.text
fixes:
  - title: Raise the limit
    safety: manual
    steps:
      - Run ulimit -u 65535 in the shell that starts Ray, on every node. In a container raise --pids-limit.
      - Start fewer workers with num_cpus of ray.init, or --num-cpus of ray start.
  - title: Start fewer Ray workers
    safety: safe
    when: has(cap) and cfg[cap] is None
    tradeoff: This is refused on a cluster that is already running; there, use --num-cpus of ray start.
    set: {'cfg[cap]': 'ceil(cluster.gpus_per_node * cluster.cpus_per_gpu) + 24'}
  - title: Start fewer threads in each worker
    safety: safe
    env: {RAY_worker_num_grpc_internal_threads: 1, OMP_NUM_THREADS: 1}
    tradeoff: Work on the CPU gets one thread for each process.
sources:
  - https://github.com/verl-project/verl/issues/719
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: can't start new thread
  - fires: error
    framework: verl
    log: |
      (raylet) E0323 thd.cc:157] pthread_create failed: Resource temporarily unavailable
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      BlockingIOError: [Errno 11] Resource temporarily unavailable
