id: ray-worker-device-number
summary: AReaL 1.0.3's Ray workers take a device number for a device
frameworks: {areal: "==1.0.3"}
title: AReaL 1.0.3 fails under scheduler.type=ray as it calls an engine
explanation: The Ray worker asks for the type of its device, and has only the device's number. 1.0.4 fixed this.
keys: "['scheduler.type']"
config:
  severity: warning
  steps:
    - ask: Does the Ray scheduler start the workers?
      when: not areal.is_spmd(job) and areal.scheduler(job) == 'ray'
log:
  severity: error
  signatures:
    - {text: "'int' object has no attribute 'type'"}
fixes:
  - {title: Use AReaL 1.0.4 or later, safety: manual}
  - {title: Use the local scheduler, safety: safe, hold: true, when: cfg.cluster.n_nodes == 1, set: {cfg.scheduler.type: "'local'"}}
sources: ["https://github.com/areal-project/AReaL/commit/e8c1e1fd9"]
examples:
  - {fires: warning, framework: areal, version: 1.0.3, set: {scheduler.type: ray}}
  - {fires: false, framework: areal, version: 1.0.4, set: {scheduler.type: ray}}
