id: scheduling-spec-count
summary: A role has other than one or two scheduling specs
frameworks: {areal: '>=0.5'}
let:
  specs: cfg[section + '.scheduling_spec']
  most: 1 if section == 'rollout.agent' else 2
each: {section: 'areal.engine_sections(job) + [''rollout''] + [name for name in [''rollout.agent''] if has(name + ''.scheduling_spec'')]'}
title: A role has other than one or two scheduling specs
explanation: A spec describes all workers of a role, not one worker each.
config:
  severity: error
  stops_at: start-up
  title: '{section}.scheduling_spec has {len(specs)} entries, and may have {''one or two'' if most == 2 else ''one''}'
  steps:
    - ask: Is it written out?
      when: given(section + '.scheduling_spec') and areal.spec_key(job, section).startswith(section)
    - ask: Are there none, or too many?
      when: not 1 <= len(specs) <= most
log:
  severity: error
  signatures:
    - {text: scheduling_spec must contain}
fixes:
  - title: Keep one
    safety: safe
    when: fired('config')
    set: {'cfg[section + ''.scheduling_spec'']': "specs[:1] or [{'gpu': 1, 'cmd': areal.worker_command(job)}]"}
  - title: Keep one entry in scheduling_spec
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - fires: error
    framework: areal
    set: {actor.scheduling_spec: [{gpu: 1, cmd: w}, {gpu: 1, cmd: w}, {gpu: 1, cmd: w}]}
  - {fires: error, framework: areal, set: {actor.scheduling_spec: []}}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: scheduling_spec must contain 1 or 2 SchedulingSpec, got 4
  - {fires: false, framework: areal}
  - {fires: error, framework: areal, set: {rollout.agent.scheduling_spec: [{gpu: 0}, {gpu: 0}]}}
