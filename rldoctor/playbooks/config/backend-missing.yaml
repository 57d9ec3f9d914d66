id: backend-missing
summary: A role has no backend key
frameworks: {areal: '>=1.0.3'}
priority: 5
let:
  missing: allocations.missing_backends(job)
title: '{[change.key for change in missing]} must be set'
explanation: >-
  From 1.0.3 each role states its own backend and sizes. allocation_mode still loads, but only the SPMD launchers
  read it.
config:
  # Builds between 1.0.2 and 1.0.3 have the newer keys, and still read allocation_mode.
  severity: "'error' if job.choice.stated or not given('allocation_mode') or job.choice.candidates[0] != '1.0.3' else 'warning'"
  stops_at: start-up
  steps:
    - ask: Does the job train?
      when: actor.present
    - ask: Is it not simply written for an older release?
      when: not given('allocation_mode') or satisfies(job.choice.candidates[0], '>=1.0.3')
    - ask: Is a backend unset?
      when: bool(missing)
keys: '[change.key for change in missing]'
fixes:
  - title: Set {[change.key + ' to ' + change.new for change in missing]}
    safety: safe
    changes: missing
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - fires: error
    framework: areal
    remove: [actor.backend]
    changes: {actor.backend: 'fsdp:d4'}
  - fires: error
    framework: areal
    base: spmd
    changes: {rollout.backend: 'vllm:d3t2', actor.backend: 'fsdp:d2'}
    set: {allocation_mode: 'vllm:d3t2+d2'}
  - {fires: false, framework: areal}
