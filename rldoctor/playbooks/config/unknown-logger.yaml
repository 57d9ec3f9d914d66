id: unknown-logger
summary: trainer.logger names a tracker that this release lacks
frameworks: {verl: ""}
let:
  known: job.schema.documented_choices.get('trainer.logger', ())
  listed: "[cfg.trainer.logger] if str(cfg.trainer.logger) == cfg.trainer.logger else cfg.trainer.logger"
  names: "[name.strip() for each in listed for name in str(each).strip('[]').split(',')]"
  unknown: "[name for name in listed if name not in known]"
title: "trainer.logger names {unknown}, which is not a supported tracker"
explanation: "This release has {known}. {'The list is in quotes, so it is read as one name. ' if names != listed else ''}It checks the names only after the models have loaded."
config:
  severity: "'error' if job.choice.stated else 'warning'"
  stops_at: start-up
  steps:
    - ask: Is a name unknown?
      when: known and unknown and verl.setup(job).stock_entry
log:
  severity: error
  title: trainer.logger names a tracker that is not supported
  explanation: verl checks the names only after the models have loaded.
  signatures:
    - {text: assert backend in self.supported_backend}
fixes:
  - title: "Log to {[name for name in names if name in known] or 'console'}"
    safety: safe
    set: {cfg.trainer.logger: "[name for name in names if name in known] or ['console']"}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/tracking.py"
examples:
  - {fires: error, framework: verl, set: {trainer.logger: "[console,wandb]"}, changes: {trainer.logger: [console, wandb]}}
  - {fires: error, framework: verl, version: "0.5.0", set: {trainer.logger: [console, file]}, changes: {trainer.logger: [console]}}
  - {fires: false, framework: verl, set: {trainer.logger: [console, file]}}
  - {fires: false, framework: verl, set: {trainer.logger: console}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/verl/verl/utils/tracking.py", line 50, in __init__
          assert backend in self.supported_backend, f"{backend} is not supported"
      AssertionError: wanbd is not supported
