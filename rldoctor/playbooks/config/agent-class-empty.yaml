id: agent-class-empty
summary: The import path of AReaL's agent class is empty
frameworks: {areal: '>=2.0'}
title: rollout.agent.agent_cls_path is empty
explanation: AReaL checks it when it loads the config, also for a job that runs no agent.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is it written, and empty?
      when: given('rollout.agent.agent_cls_path') and cfg.rollout.agent.agent_cls_path == ''
log:
  severity: error
  signatures:
    - {text: agent_cls_path must be a non-empty import path}
fixes:
  - {title: Fall back to the default, safety: changes-training, remove: [rollout.agent.agent_cls_path]}
sources:
  - https://github.com/areal-project/AReaL/blob/v2.0.0/areal/api/cli_args.py
examples:
  - {fires: error, framework: areal, set: {rollout.agent.agent_cls_path: ''}}
  - {fires: false, framework: areal, set: {rollout.agent.agent_cls_path: my.Agent}}
