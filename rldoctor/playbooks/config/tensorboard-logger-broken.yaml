id: tensorboard-logger-broken
summary: EasyR1 0.3.0 and 0.3.1 cannot start their TensorBoard logger
frameworks: {easyr1: ">=0.3.0,<=0.3.1"}
let:
  misspelt: job.runs('easyr1', '==0.3.1')
title: This EasyR1 fails as it starts the TensorBoard logger
explanation: >-
  {'The logger looks up the section "trianer", a misspelling that 0.3.2 corrected.' if misspelt else
  'Until the end of May 2025 the logger passes the whole config to add_hparams, which refuses its lists.'}
keys: "['trainer.logger']"
config:
  severity: "'error' if job.version in ('0.3.0', '0.3.1') else 'warning'"
  stops_at: start-up
  steps:
    - ask: Is TensorBoard among the loggers?
      when: "'tensorboard' in cfg.trainer.logger"
log:
  severity: error
  signatures:
    - {text: "KeyError: 'trianer'"}
fixes:
  - {title: "Use EasyR1 0.3.2, or {'correct the word' if misspelt else 'remove that call'} in verl/utils/logger/logger.py", safety: manual}
  - title: Log without TensorBoard
    safety: safe
    set: {cfg.trainer.logger: "[name for name in cfg.trainer.logger if name != 'tensorboard'] or ['console']"}
sources: ["https://github.com/hiyouga/EasyR1/commit/a915532", "https://github.com/hiyouga/EasyR1/commit/48151ae"]
examples:
  - {fires: error, framework: easyr1, version: 0.3.1, set: {trainer.logger: [console, tensorboard]}}
  - {fires: false, framework: easyr1, version: 0.3.2, set: {trainer.logger: [console, tensorboard]}}
  - {fires: warning, framework: easyr1, version: 0.3.1.dev1, set: {trainer.logger: [console, tensorboard]}}
