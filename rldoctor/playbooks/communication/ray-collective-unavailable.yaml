id: ray-collective-unavailable
summary: Ray's collective library, which syncs the weights, has no NCCL backend
let:
  npu: otherwise(cluster.device == 'npu', False)
title: The weight sync needs Ray's NCCL collectives, which {'Ascend NPUs lack' if npu else 'need CuPy'}
explanation: >-
  A trainer with separate rollout GPUs sends its weights through ray.util.collective. That reaches NCCL only through
  the cupy package, whatever torch has, and has no HCCL backend.
log:
  severity: error
  signatures:
    - {text: "RuntimeError: NCCL is not available"}
    - {text: "RuntimeError: Backend NCCL is not available."}
  steps:
    - ask: Did Ray's collective library raise it?
      when: crash.passed_through(job, 'collective')
fixes:
  - {title: "Install cupy-cuda12x, for CUDA 12, on every node", safety: manual, when: not npu}
  - {title: "On Ascend NPUs, use verl 0.7 or later, which syncs over HCCL", safety: manual, when: "job.runs('verl')"}
sources:
  - https://github.com/verl-project/verl/issues/4651
  - https://github.com/verl-project/verl/pull/4686
  - https://github.com/ray-project/ray/issues/55477
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/ray/util/collective/collective.py", line 720, in _check_backend_availability
      RuntimeError: NCCL is not available.
  - {fires: false, framework: verl, log: "Traceback (most recent call last):\n  File \"train.py\", line 3, in run\nRuntimeError: NCCL is not available.\n"}
