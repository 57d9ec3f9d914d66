id: controller-versions-differ
summary: The actor and the rollout use different controller versions
frameworks: {areal: '>=2.0'}
title: The actor and the rollout use different controller versions
explanation: The v1 and v2 controllers cannot talk to each other.
config:
  severity: "'warning' if areal.may_only_serve(job) else 'error'"
  stops_at: start-up
  steps:
    - ask: Do they differ?
      when: actor.present and cfg['actor._version'] != cfg['rollout._version']
log:
  severity: error
  signatures:
    - {text: and rollout._version (}
fixes:
  - title: Use v1 for both
    safety: safe
    set: {'cfg[''actor._version'']': "'v1'", 'cfg[''rollout._version'']': "'v1'"}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/trainer/rl_trainer.py
examples:
  - {fires: error, framework: areal, set: {actor._version: v2}}
  - {fires: false, framework: areal, set: {actor._version: v2, rollout._version: v2}}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: actor._version ('v2') and rollout._version ('v1') must match.
