id: shared-memory-filling
summary: /dev/shm is nearly full, or is filling up
let:
  filling: pressure.filling(job, True)
title: "{filling.state}"
explanation: >-
  NCCL, data loader workers, inference engines and Ray's object store all use it. When it is full, they die with a bus
  error or fail to create a segment.
log:
  severity: "'warning' if hit.free < 2 ** 30 else 'note'"
  title: "/dev/shm has only {words.size(hit.free / 2 ** 30)} free, so Ray keeps its object store on disk"
  signatures:
    - {text: instead of /dev/shm because, pattern: 'has only (?P<free>\d+) bytes'}
live:
  severity: "'error' if filling.is_full else 'warning'"
  steps:
    - ask: Is under a tenth of it free, or will it be full within an hour?
      when: filling is not None
keys: "[key(batch.loader_workers)]"
fixes:
  - title: Make room in /dev/shm
    safety: manual
    steps:
      - "Look for files of dead runs: ls -lS /dev/shm. Delete only those that fuser shows no process for."
      - "Give it more: docker run --shm-size, or in Kubernetes an emptyDir with medium: Memory."
sources: ["https://github.com/ray-project/ray/blob/master/python/ray/_private/utils.py"]
examples:
  - {fires: warning, live: {hosts: [{name: a, scanned: true, disks: [{path: /dev/shm, use: shm, free_gib: 1, total_gib: 16}]}]}}
  - {fires: false, live: {hosts: [{name: a, scanned: true, disks: [{path: /dev/shm, use: shm, free_gib: 9, total_gib: 16}]}]}}
  - {fires: warning, framework: verl, log: "WARNING: The object store is using /tmp instead of /dev/shm because /dev/shm has only 67108864 bytes available.\n"}
