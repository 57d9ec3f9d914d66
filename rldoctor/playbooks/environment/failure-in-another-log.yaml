id: failure-in-another-log
summary: The log only refers to a job or process whose output went elsewhere
fallback: true
supersedes: [unrecognised-failure]
let:
  failed: crash.failed(job)
title: >-
  {f'The cause is not in this log, which shows only: {crash.headline(crash.root(job))}' if failed
  else 'This log ends where the job was submitted'}
explanation: >-
  {'That error reports the failure of another process, and holds nothing of its cause.' if failed
  else 'With ray job submit --no-wait, the output of the job stays on the cluster.'}
log:
  severity: "'error' if failed else 'note'"
  steps:
    - ask: Does the log hold only a report of another process's failure, or a submission that was not followed?
      when: crash.elsewhere(job)
      cites: crash.cite(crash.root(job).line)
fixes:
  - title: Get the other log and review it
    safety: manual
    steps: ["{crash.other_logs(job)[0]}", "Pass what it gives to rldoctor review with --log."]
sources: ["https://github.com/verl-project/verl/blob/main/docs/start/multinode.rst"]
examples:
  - {fires: note, framework: verl, log: "Job 'raysubmit_a1B2' submitted successfully\n"}
  - {fires: error, framework: verl, log: "RuntimeError: Engine core initialization failed. See root cause above.\n"}
  - fires: false
    framework: verl
    log: |
      Job 'raysubmit_a1B2' submitted successfully
      Tailing logs until the job exits (disable with --no-wait):
  - {fires: false, framework: verl, version: "0.7.1", log: "Traceback (most recent call last):\nAssertionError: val_metrics={}\n"}
