id: ray-node-lost
summary: A node stopped answering Ray, and its workers were lost
priority: -3
title: A node stopped answering Ray, and its workers were lost
explanation: >-
  The node was preempted or rebooted, its raylet was killed (often for host RAM), or it was too busy or cut off
  to send heartbeats. Dead actors and NCCL timeouts on the other nodes follow from that.
log:
  severity: error
  signatures:
    - {text: has been marked dead because}
    - {text: because its node has died}
    - {text: Raylet is terminated}
    - {text: NodeDiedError}
    - {text: LocalRayletDiedError}
    - {text: health check failed due to missing too many heartbeats}
  steps:
    - ask: Does no other failure explain the end of the job?
      when: crash.explains(job, hit)
fixes:
  - title: Find out why the node left
    safety: manual
    steps:
      - >-
        On that node read dmesg -T for out-of-memory kills, and the end of raylet.out. Ask the scheduler whether
        it was preempted.
      - >-
        If the node was only overloaded, export RAY_health_check_failure_threshold=20 before starting the head.
        Then resume from the last checkpoint.
sources:
  - https://github.com/ray-project/ray/issues/44680
  - https://github.com/ray-project/ray/blob/master/python/ray/exceptions.py
examples:
  - fires: error
    framework: verl
    log: |
      The node with node id: ab12 and address: 192.0.2.4 has been marked dead because the detector has missed too many heartbeats from it.
  - fires: false
    framework: verl
    log: |
      (TaskRunner pid=7) step:1 - actor/grad_norm:0.2
