id: loader-worker-died
summary: A data loader worker was killed, most often for host memory
priority: -8
title: >-
  {'A data loader worker was killed at shutdown, after training had finished' if job.log.finished else
  'A data loader worker was killed, most often for host memory'}
explanation: >-
  Each worker is a fork of the driver that holds decoded batches ahead of time, so many workers multiply its RAM.
  The same message after the last step is only the shutdown, and harmless.
keys: '[key(batch.loader_workers)]'
log:
  severity: "'note' if job.log.finished else 'error'"
  signatures:
    - {text: DataLoader worker (pid, pattern: 'is killed by signal: (?!Bus)|exited unexpectedly'}
  steps:
    - ask: Is it the first real failure, or did training finish?
      when: hit.standing == 'root' or job.log.finished
fixes:
  - title: Load data in the driver
    safety: safe
    set: {batch.loader_workers: 0}
    hold: job.log.finished
    tradeoff: Each step waits for its batch to load.
  - title: Check the node's RAM
    safety: manual
    when: not job.log.finished
    steps:
      - Look for the kill in dmesg -T. Use a smaller num_workers in the DataLoader, or give the job more host
        RAM.
sources:
  - https://github.com/pytorch/pytorch/issues/8976
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: DataLoader worker (pid 51) is killed by signal: Killed.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: DataLoader worker (pid 51) is killed by signal: Bus error.
  - fires: note
    framework: verl
    log: |
      Training Progress: 100%|██████████| 300/300 [1:00:00<00:00]
      Final validation metrics: {}
      Exception ignored in: <function __del__>
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in __del__
      RuntimeError: DataLoader worker (pid 51) is killed by signal: Killed.
