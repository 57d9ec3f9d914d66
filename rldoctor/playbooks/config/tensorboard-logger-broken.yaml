id: tensorboard-logger-broken
summary: EasyR1 0.3.1 cannot start its TensorBoard logger
frameworks: {easyr1: "==0.3.1"}
title: EasyR1 0.3.1 fails as it starts the TensorBoard logger
explanation: The logger looks up the section "trianer", a misspelling that 0.3.2 corrected.
keys: "['trainer.logger']"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is TensorBoard among the loggers of the released version?
      when: "'tensorboard' in cfg.trainer.logger and job.version == '0.3.1'"
log:
  severity: error
  signatures:
    - {text: "KeyError: 'trianer'"}
fixes:
  - {title: "Use EasyR1 0.3.2, or correct the word in verl/utils/logger/logger.py", safety: manual}
  - title: Log without TensorBoard
    safety: safe
    set: {cfg.trainer.logger: "[name for name in cfg.trainer.logger if name != 'tensorboard'] or ['console']"}
sources: ["https://github.com/hiyouga/EasyR1/commit/a915532"]
examples:
  - {fires: error, framework: easyr1, version: 0.3.1, set: {trainer.logger: [console, tensorboard]}}
  - {fires: false, framework: easyr1, version: 0.3.2, set: {trainer.logger: [console, tensorboard]}}
