id: worker-spec
summary: A scheduling spec starts workers with no GPU or no command
frameworks: {areal: '>=0.5.2'}
let:
  specs: areal.specs(job, role)
  no_command: bool(specs) and areal.scheduler(job) == 'local' and not specs[0].get('cmd')
each: {role: areal.scheduled_specs(job)}
title: A scheduling spec starts workers with no GPU or no command
explanation: >-
  A spec's gpu is 0 by default, and the scheduler then hides every GPU from the worker. A spec that is written
  out also loses the default cmd.
priority: -3
config:
  severity: "'error' if no_command else 'warning'"
  stops_at: start-up
  title: "{areal.spec_key(job, role)} gives workers no {'command' if no_command else 'GPU'}"
  steps:
    - ask: Does it run on GPUs, and has it yet to make a step?
      when: cfg.cluster.n_gpus_per_node > 0 and not (job.case.log and crash.step_reached(job))
    - ask: Does the spec lack either?
      when: no_command or not (specs and specs[0].get('gpu'))
log:
  severity: error
  signatures:
    - {text: SchedulingSpec.cmd is required but not set}
keys: '[areal.spec_key(job, role)]'
fixes:
  - title: Give each worker a GPU and the worker command
    safety: safe
    when: fired('config')
    changes: >-
      areal.with_spec_values(job, role, gpu=1, cmd=(specs and specs[0].get('cmd')) or areal.worker_command(job))
  - title: Set cmd in actor.scheduling_spec to python3 -m areal.infra.rpc.rpc_server
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/scheduler/local.py
examples:
  - {fires: warning, framework: areal, set: {actor.scheduling_spec.0.gpu: 0}}
  - {fires: error, framework: areal, set: {actor.scheduling_spec: [{gpu: 1}]}}
  - fires: true
    framework: areal
    base: none
    log: |
      SchedulingSpec.cmd is required but not set for worker actor/0
  - {fires: false, framework: areal}
  - {fires: false, framework: areal, set: {actor.scheduling_spec.0.gpu: 0}, log: "Train step 3/100 done.\n"}
