id: trainer-backend-not-imported
summary: verl calls a training backend unknown because importing it failed
frameworks: {verl: '>=0.6'}
title: The {hit.backend} backend is not installed, or failed to import
explanation: >-
  verl registers a backend as it imports it, and passes over an ImportError. The name is right; a package that the backend
  needs is missing, or was built for another version of torch or CUDA.
priority: 2
keys: switches.keys(job, 'actor.backend')
log:
  severity: error
  signatures:
    - text: 'AssertionError: Unknown backend: '
      pattern: 'backend: (?P<backend>megatron|veomni|torchtitan|automodel|mindspeed)'
fixes:
  - title: Repair the import, or use the framework's Docker image
    safety: manual
    steps:
      - Run `python -c 'import verl.workers.engine.{hit.backend}'` on a worker node to see the real error.
      - "{requirements.advice(job, hit.backend)}"
sources: ["https://github.com/verl-project/verl/pull/7334"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/engine/base.py", line 40, in run
      AssertionError: Unknown backend: megatron
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/engine/base.py", line 40, in run
      AssertionError: Unknown backend: fsdp3
