id: shared-sampling-seed
summary: With one seed, deterministic sampling makes all samples of a prompt alike
frameworks: {areal: '>=2.1'}
each: {section: 'areal.sections(job, ''gconfig'', ''eval_gconfig'')'}
title: With one seed, deterministic sampling makes all samples of a prompt alike
explanation: Without a seed AReaL derives a stable one for each sample.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Do several samples share a seed?
      when: >-
        cfg.rollout.deterministic_sampling and cfg[section + '.n_samples'] > 1 and cfg[section + '.seed'] is not
        None
log:
  severity: error
  signatures:
    - {text: deterministic_sampling with grouped rollouts cannot use}
fixes:
  - title: Derive a seed for each sample
    safety: changes-training
    when: fired('config')
    set: {'cfg[section + ''.seed'']': null}
  - title: Set gconfig.seed to null
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - fires: error
    framework: areal
    set: {rollout.deterministic_sampling: true, gconfig.seed: 1}
  - {fires: false, framework: areal}
