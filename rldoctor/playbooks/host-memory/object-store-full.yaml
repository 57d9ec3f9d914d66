id: object-store-full
summary: Ray's object store is full, or has lost an object
priority: 3
title: Ray's object store is full, or has lost an object
explanation: >-
  Every batch passes through the object store in /dev/shm, with its decoded images. What does not fit is spilled
  to Ray's temp dir, and fails once that disk is 95% full.
keys: "[key(batch.prompts), 'RAY_TMPDIR']"
log:
  severity: error
  signatures:
    - {text: ObjectStoreFullError}
    - {text: The local object store is full of objects}
    - {text: OutOfDiskError}
    - {text: Local disk is full}
    - {text: ObjectLostError}
    - {text: ObjectFetchTimedOutError}
    - {text: ObjectReconstructionFailed}
  steps:
    - ask: Does no other failure explain the end of the job?
      when: crash.explains(job, hit)
    - ask: Is no dead node behind a lost object?
      when: >-
        'Full' in hit.text or 'full' in hit.text or 'Disk' in hit.text or not crash.printed(job, 'has been marked
        dead because')
fixes:
  - title: Give the object store and its spilling room
    safety: manual
    steps:
      - Free disk space, or move RAY_TMPDIR (--temp-dir of ray start) to a larger disk.
      - Raise --object-store-memory, and the container's --shm-size with it.
      - 'Put less through it: smaller images, or a smaller train or validation batch.'
  - title: "{relief.title}"
    safety: safe
    when: crash.passed_through(job, '_validate')
    choose: {relief: "[host_relief.smaller_validation(job)]"}
    changes: relief.changes
  - title: "Scale images down to {lengths.image_pixels // 4} pixels"
    safety: changes-training
    when: lengths.image_pixels and actor.model.vision
    tradeoff: The model sees less detail.
    set: {lengths.image_pixels: lengths.image_pixels // 4}
  - title: "Take {batch.prompts // 2} prompts a step"
    safety: changes-training
    tradeoff: Each step learns from half as many samples.
    set: {batch.prompts: batch.prompts // 2}
sources:
  - https://github.com/ray-project/ray/blob/master/python/ray/exceptions.py
  - https://github.com/ray-project/ray/issues/13443
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ray.exceptions.OutOfDiskError: Local disk is full
  - fires: false
    framework: verl
    log: |
      (raylet) Spilled 2048 MiB, 12 objects, write throughput 800 MiB/s.
