id: disk-filling
summary: The disk under Ray's session, the job or its checkpoints is nearly full, or is filling up
let:
  filling: pressure.filling(job, False)
title: "{filling.state}"
explanation: >-
  A checkpoint that does not fit ends the run. Past 95% of its own disk, Ray can no longer spill objects, and calls fail.
live:
  severity: "'error' if filling.is_full else 'warning'"
  steps:
    - ask: Is under 5% of it free, or will it be full within an hour?
      when: filling is not None
fixes:
  - title: Make room on that disk
    safety: manual
    steps:
      - "Find the bulk: du -xh --max-depth=2 on {filling.disk.path}. Old Ray sessions and checkpoints are the usual cause."
      - Move Ray's folder to a larger disk with RAY_TMPDIR, or with --temp-dir of ray start.
  - title: Keep only the last two checkpoints
    safety: safe
    hold: true
    when: filling.disk.use == 'work' and checkpoints.every and checkpoints.keep is None
    set: {checkpoints.keep: 2}
    tradeoff: Older checkpoints of the run are deleted.
sources: ["https://github.com/ray-project/ray/blob/master/python/ray/exceptions.py"]
examples:
  - fires: warning
    framework: verl
    live: {hosts: [{name: a, disks: [{path: /data, free_gib: 20, total_gib: 1000}]}]}
  - {fires: false, live: {hosts: [{name: a, disks: [{path: /data, free_gib: 4000, total_gib: 100000}]}]}}
