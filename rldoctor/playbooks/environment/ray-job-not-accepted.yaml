id: ray-job-not-accepted
summary: Ray's dashboard could not start the submitted job
title: Ray's dashboard could not start the submitted job
explanation: >-
  ray job submit goes over HTTP through the dashboard and the head's agent. An http_proxy takes that request elsewhere,
  and the agent dies on a low process limit, a port in use or a missing dependency.
keys: "['no_proxy', 'http_proxy']"
log:
  severity: error
  signatures:
    - {text: No available agent to submit job}
    - {text: Request failed with status code 50}
    - {text: Job supervisor actor could not be scheduled}
    - {text: Job supervisor actor failed to start within}
  steps:
    - ask: Did it come from Ray's job client?
      when: "'agent' in hit.text or 'supervisor' in hit.text or crash.passed_through(job, 'dashboard_sdk', 'submit_job')"
fixes:
  - title: Keep requests to this machine off the proxy
    safety: safe
    when: (job.env('http_proxy') or job.env('HTTP_PROXY')) and not (job.env('no_proxy') or job.env('NO_PROXY'))
    env: {no_proxy: "'localhost,127.0.0.1'"}
    steps: ["Add the head's address if the job is submitted to another machine."]
  - title: Bring the dashboard agent back
    safety: manual
    steps:
      - >-
        Unset http_proxy and https_proxy, or add 127.0.0.1 and the nodes to no_proxy, before ray start and before
        submitting.
      - >-
        Run ulimit -u 65535, restart Ray, and read dashboard_agent.log. Choose a free --dashboard-agent-listen-port
        on a shared machine.
      - Or run the training command directly on the head node, without ray job submit.
sources:
  - https://github.com/verl-project/verl/issues/768
  - https://github.com/OpenRLHF/OpenRLHF/issues/556
  - https://github.com/ray-project/ray/blob/master/python/ray/dashboard/modules/job/job_manager.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: Request failed with status code 500: No available agent to submit job, please try again later..
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: Request failed with status code 503
