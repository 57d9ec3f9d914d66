id: online-mode-settings
summary: Online RL needs a step count and takes no validation set
frameworks: {areal: '>=1.0.3'}
let:
  agent: "'rollout.agent' if job.runs('areal', '>=1.0.4') else 'rollout.openai'"
  no_steps: (cfg.total_train_steps or 0) < cfg.total_train_epochs
  validates: areal.has_section(job, 'valid_dataset')
title: Online RL needs a step count and takes no validation set
explanation: >-
  Samples come from outside, so there is no dataset to count epochs by: total_train_steps must be at least total_train_epochs,
  and valid_dataset must be absent.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the mode online?
      when: actor.present and cfg[agent + '.mode'] == 'online'
    - ask: Is a requirement unmet?
      when: any([no_steps, validates]) and bool(cfg[agent + '.mode'])
log:
  severity: error
  signatures:
    - {text: valid_dataset must not be set when using online}
    - {text: total_train_steps must be set for online mode}
    - {text: must be >= total_train_epochs}
keys: "[agent + '.mode', 'total_train_steps', 'valid_dataset']"
fixes:
  - title: Train for a set number of steps, without validation
    safety: changes-training
    set: {cfg.total_train_steps: 100 * cfg.total_train_epochs if no_steps else cfg.total_train_steps}
    remove: [valid_dataset]
    steps:
      - Choose total_train_steps to suit the run.
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/trainer/rl_trainer.py
examples:
  - {fires: error, framework: areal, set: {rollout.agent.mode: online}}
  - fires: false
    framework: areal
    set: {rollout.agent.mode: online, total_train_steps: 100}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: total_train_steps must be set for online mode.
