id: server-port-overflow
summary: AReaL numbers a vLLM server's ports by its device, and runs past 65535
frameworks: {areal: ""}
title: A rollout server was given a port above 65535
explanation: >-
  A node's servers share the ports from 10000 to 50000, by device number. Before 0.5.1 a device number beyond
  cluster.n_gpus_per_node is not wrapped, as with more servers than a node has GPUs or a high CUDA_VISIBLE_DEVICES.
keys: "['cluster.n_gpus_per_node', 'allocation_mode']"
log:
  severity: error
  signatures:
    - {text: port must be 0-65535}
  steps:
    - ask: Was it looking for a server's ports?
      when: crash.explains(job, hit) and crash.passed_through(job, 'find_free_ports', 'is_port_free')
fixes:
  - title: Upgrade to AReaL 0.5.1 or later, or make cluster.n_gpus_per_node cover the highest device number
    safety: manual
sources: ["https://github.com/areal-project/AReaL/issues/652", "https://github.com/areal-project/AReaL/commit/7aa3fa415"]
examples:
  - fires: error
    framework: areal
    base: none
    log: |
      Traceback (most recent call last):
        File "/AReaL/areal/utils/network.py", line 88, in is_port_free
      OverflowError: bind(): port must be 0-65535.
  - fires: false
    framework: areal
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/tool.py", line 8, in serve
      OverflowError: bind(): port must be 0-65535.
