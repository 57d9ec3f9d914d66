id: every-attempt-fails
summary: The job catches the same exception again and again, and never finishes a step
let:
  failure: crash.most_repeated(job)
title: "No step has finished, and the same exception was caught {failure.copies} times: {crash.headline(failure)}"
explanation: >-
  It comes from {crash.location(failure)}. A rollout that drops or retries a failed sample never fills its batch when
  every sample fails, so the job runs on without training.
priority: -2
log:
  severity: warning
  steps:
    - ask: Is the job still short of its first step, with no crash?
      when: not (job.log.has_trained or job.log.finished or crash.failed(job))
    - ask: Did it catch one exception at least ten times?
      when: failure.copies >= 10
      cites: crash.cite(failure.line)
fixes:
  - title: Run that code on one sample outside the job, and repair it
    safety: manual
sources: ["https://github.com/areal-project/AReaL/blob/main/areal/api/reward_api.py"]
examples:
  - fires: warning
    framework: areal
    log: "KeyError: 'answer'\nKeyError: 'answer'\nKeyError: 'answer'\nKeyError: 'answer'\nKeyError: 'answer'\nKeyError: 'answer'\nKeyError: 'answer'\nKeyError: 'answer'\nKeyError: 'answer'\nKeyError: 'answer'\nStart validation\n"
  - fires: false
    framework: areal
    log: "KeyError: 'answer'\nKeyError: 'answer'\nKeyError: 'answer'\nStart validation\n"
