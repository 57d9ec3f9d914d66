id: reward-server-unreachable
summary: OpenRLHF's remote reward server did not answer
frameworks: {openrlhf: ">=0.4"}
title: "The reward server at {openrlhf.flags(job).spelt('reward.remote_url')} did not answer"
explanation: >-
  The URL is called from each worker's node, so localhost reaches only a server on that node, and a
  proxy variable can divert the request.
keys: "[openrlhf.flags(job).key('reward.remote_url')]"
priority: 1
config:
  severity: note
  title: The reward server is named as localhost, and the job has several nodes
  explanation: The URL is called from each worker's own node, so a server must run on every one, or be named by its address.
  steps:
    - ask: Does a job on several nodes call a local URL?
      when: >-
        any([host in str(openrlhf.flags(job).get('reward.remote_url')) for host in ['//localhost', '//127.0.0.1', '//0.0.0.0']])
        and waits.spans_nodes(job)
log:
  severity: "'warning' if 'please check:' in hit.text else 'error'"
  signatures:
    - {text: Please check the API server}
    - {text: "Request error, please check:", pattern: Connection refused|Failed to resolve|ProxyError}
  steps:
    - ask: If a single request was refused, has no step been made since the start?
      when: "'please check:' not in hit.text or not crash.step_reached(job)"
fixes:
  - title: Start the server, and check its address
    safety: manual
    steps: ["Read the server's own log, and request the URL from a worker node.", "Add the server's host to no_proxy."]
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/utils/agent.py
examples:
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: Request error for 3 times, returning None. Please check the API server.
  - {fires: false, framework: openrlhf, log: "Request error, please check: timed out\n"}
  - {fires: note, framework: openrlhf, set: {reward.remote_url: "http://localhost:5000/get_reward", actor.num_nodes: 2, ref.num_nodes: 2}}
  - {fires: warning, framework: openrlhf, log: "Request error, please check: Max retries exceeded with url: /get_reward ([Errno 111] Connection refused)\n"}
