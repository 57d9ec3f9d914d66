id: ray-head-unreachable
summary: The job cannot reach the Ray head
priority: -2
title: The job cannot reach the Ray head
explanation: >-
  The address comes from RAY_ADDRESS, --address or the file that an earlier ray start left in /tmp/ray/ray_current_cluster.
  It may be stale, the head may not be up yet, or a firewall, a proxy or the wrong network interface may be in
  the way.
keys: "['RAY_ADDRESS']"
log:
  severity: "'error' if crash.failed(job) else 'warning'"
  signatures:
    - {text: Failed to connect to GCS}
    - {text: Unable to connect to GCS}
    - {text: Could not find any running Ray instance}
    - {text: Failed to connect to Ray at address}
    - {text: Timed out while waiting for GCS to become available}
    - {text: Failed to get cluster ID from GCS server}
    - {text: ray client connection timeout}
    - {text: none of these match this node's IP}
  steps:
    - ask: Does no other failure explain the end of the job?
      when: crash.explains(job, hit)
    - ask: Is it not Trinity's own check?
      when: not (job.runs('trinity') and 'any running Ray' in hit.text)
fixes:
  - title: Start the head and point the job at it
    safety: manual
    steps:
      - Run ray start --head, wait until ray status answers, and only then start the other nodes and the job.
      - >-
        Give ray start --node-ip-address an address that all nodes reach, and put it and 127.0.0.1 in no_proxy.
        ray job submit needs the dashboard's port, 8265, and ray[default]; a ray:// address needs port 10001 and ray[client].
      - For a local run, unset RAY_ADDRESS and delete the stale /tmp/ray/ray_current_cluster.
      - 'If it was reachable before, the head has died: read gcs_server.out and dmesg there.'
sources:
  - https://github.com/ray-project/ray/blob/master/python/ray/_private/services.py
  - https://github.com/ray-project/ray/blob/master/python/ray/dashboard/modules/dashboard_sdk.py
  - https://github.com/ray-project/ray/issues/42514
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ConnectionError: Failed to connect to Ray at address: http://127.0.0.1:8265.
  - fires: false
    framework: verl
    log: |
      gcs_rpc_client.h:151: Failed to connect to GCS at address 192.0.2.4:6379 within 5 seconds.
      (TaskRunner pid=7) step:1 - actor/grad_norm:0.2
  - {fires: error, framework: verl, log: "ConnectionError: ray client connection timeout\n"}
