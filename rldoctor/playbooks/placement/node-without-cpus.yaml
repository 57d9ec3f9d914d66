id: node-without-cpus
summary: verl's agent loop stops on a Ray node that offers no CPU
frameworks: {verl: ""}
title: The agent loop cannot start, because a Ray node was started with no CPUs
explanation: >-
  Ray lists no CPU resource for a node with num-cpus 0, as a KubeRay head often has. Between 0.5.0 and 0.6, verl
  read that count from every node to place its agent loop workers.
log:
  severity: error
  signatures:
    - {text: "KeyError: 'CPU'"}
  steps:
    - ask: Did the agent loop raise it?
      when: crash.raised_in(job, 'agent_loop')
fixes:
  - {title: "Upgrade to verl 0.6 or later, or start the head node with --num-cpus=1 or more", safety: manual}
sources: ["https://github.com/verl-project/verl/commit/944264b58"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/experimental/agent_loop/agent_loop.py", line 40, in run
      KeyError: 'CPU'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      KeyError: 'CPU'
