id: colocation-target
summary: A colocated role does not match the role that it joins
frameworks: {areal: '>=0.5.2'}
let:
  target: areal.target_of(job, role)
  exists: target in areal.roles(job) and target != role
  by_gpus: >-
    cfg.actor.weight_update_mode == 'awex' or (job.runs('areal', '>=2.1') and areal.scheduler(job) != 'local')
each: {role: areal.colocated(job)}
title: A colocated role does not match the role that it joins
explanation: >-
  Each worker of a colocated role goes onto one worker of its target, so the target must exist and have as many:
  one for each trainer GPU, and one for each rollout server.
config:
  severity: error
  stops_at: start-up
  title: >-
    The {role} is colocated with {target}{', but has ' + str(areal.workers(job, role)) + ' workers to its ' +
    str(areal.workers(job, target)) if exists else ', which is not another role of this job'}
  steps:
    - ask: Is the target missing, or of another size?
      when: >-
        not exists or (areal.gpus(job, role) != areal.gpus(job, target) if by_gpus else areal.workers(job, role)
        != areal.workers(job, target))
log:
  severity: error
  signatures:
    - {text: Colocated role must have same replica count}
    - {text: should have the same number of replicas}
    - {text: Colocation strategy requires target role}
    - {text: Cannot colocate with}
    - text: Target role '
      pattern: not found for
keys: "[role + '.scheduling_strategy.target'] + areal.allocation_keys(job)"
fixes:
  - title: Colocate it with the actor
    safety: safe
    when: fired('config') and not exists and role != 'actor'
    set: {'cfg[role + ''.scheduling_strategy.target'']': "'actor'"}
  - title: Give both the same workers
    safety: safe
    when: fired('config') and exists
    changes: areal.match_target(job, role)
  - title: 'Give the colocated role the sizes of its target, as in ref.backend: ${{actor.backend}}'
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/scheduler/local.py
examples:
  - {fires: error, framework: areal, base: ref, set: {ref.backend: 'fsdp:d2'}}
  - {fires: error, framework: areal, base: ref, remove: [ref.scheduling_strategy.target]}
  - {fires: false, framework: areal, base: ref, set: {ref.backend: 'fsdp:d2t2'}}
  - fires: true
    framework: areal
    base: none
    log: |
      areal.infra.scheduler.exceptions.WorkerCreationError: Colocated role must have same replica count as target (2 != 4)
