id: broken-interpolation
summary: A ${...} reference names a key that does not exist, or does not parse
each: {item: "keys.items(job, keys.broken_interpolations(job))"}
let:
  logged: key_messages.broken_interpolation(job, hit)
  problem: otherwise(logged, None) or item
title: "{problem.title}"
explanation: >-
  {problem.detail} The job stops when it resolves its config.
keys: problem.keys
priority: 5
config:
  severity: item.severity
  stops_at: start-up
  steps:
    - ask: Does a reference fail to resolve?
      when: item is not None
log:
  severity: error
  signatures:
    - text: "Interpolation key '"
      pattern: >-
        Interpolation key '(?P<name>[\w.]+)' not found
  steps:
    - ask: Which key does the message concern?
      when: logged and (not otherwise(item, None) or logged.key in item.keys)
fixes:
  - {title: "{remedy.title}", safety: safe, choose: {remedy: problem.safe}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.guesses}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.last_resort}, changes: remedy.changes}
  - title: Mend the reference
    safety: manual
    when: not (problem.safe or problem.guesses)
    steps: ["Point it at a key that exists, or write the value itself."]
sources:
  - https://github.com/omry/omegaconf/blob/v2.3.0/omegaconf/base.py
examples:
  - {fires: error, framework: areal, set: {tokenizer_path: "${actor.pth}"}}
  - {fires: error, framework: easyr1, set: {trainer.experiment_name: "${trainer.project_name"}}
  - fires: error
    framework: areal
    base: none
    log: |
      Traceback (most recent call last):
      omegaconf.errors.InterpolationKeyError: Interpolation key 'actor.pth' not found
          full_key: tokenizer_path
  - {fires: false, framework: easyr1, set: {trainer.experiment_name: "${trainer.project_name}-2"}}
