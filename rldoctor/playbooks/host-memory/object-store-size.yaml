id: object-store-size
summary: Ray refuses to start, as its object store does not fit /dev/shm or the free RAM
let:
  name: "'ray_kwargs.ray_init.object_store_memory'"
title: "Ray's object store does not fit {'/dev/shm' if '/dev/shm' in hit.text else 'the free RAM of the node'}"
explanation: >-
  It lives in /dev/shm, and takes 30% of the free RAM unless object_store_memory is set. Memory that is already in use,
  as by the processes of an earlier run, counts against it.
keys: "[name] if given(name) else []"
log:
  severity: error
  signatures:
    - {text: The configured object store size, pattern: exceeds /dev/shm size}
    - {text: The requested object store memory size is greater}
    - {text: After taking into account object store}
fixes:
  - title: Let Ray size the store
    safety: safe
    when: given(name)
    remove: ["{name}"]
  - title: Make room, or ask for a smaller store
    safety: manual
    steps:
      - Check free -g and df -h /dev/shm, and end what earlier runs left.
      - Lower --object-store-memory of ray start, or raise the container's --shm-size and memory limit.
sources: ["https://github.com/ray-project/ray/blob/master/python/ray/_private/services.py"]
examples:
  - fires: error
    framework: verl
    set: {ray_kwargs.ray_init.object_store_memory: 200000000000}
    log: |
      Traceback (most recent call last):
        File "/workspace/ray/_private/services.py", line 40, in determine_plasma_store_config
      ValueError: The configured object store size (186.26 GB) exceeds /dev/shm size (64.0 GB).
  - {fires: false, framework: verl, log: "WARNING: The object store is using /tmp instead of /dev/shm\n"}
