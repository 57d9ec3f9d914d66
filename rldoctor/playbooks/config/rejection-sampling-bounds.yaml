id: rejection-sampling-bounds
summary: The bounds of rejection sampling would reject every token
frameworks: {areal: '>=1.0.4'}
let:
  upper: cfg[section + '.upper']
  lower: cfg[section + '.lower']
  ratio: cfg[section + '.metric'] == 'ratio'
  bad_upper: upper <= 1 if ratio else upper <= 0 and cfg[section + '.metric'] != 'kl_k1'
  bad_lower: lower is not None and (lower > upper or (ratio and lower <= 0))
each: {section: 'areal.sections(job, ''actor.rejection_sampling'', ''ref.rejection_sampling'')'}
title: The bounds of rejection sampling would reject every token
explanation: >-
  An unchanged policy has a ratio of 1 and a KL of 0, so upper must lie above that. lower must not exceed upper,
  and for ratios must be positive.
config:
  severity: error
  stops_at: start-up
  title: '{section} has lower {lower} and upper {upper}, which its metric does not allow'
  steps:
    - ask: Is a bound out of place?
      when: bad_upper or bad_lower
log:
  severity: error
  signatures:
    - {text: cannot be greater than upper}
    - {text: upper must be > 1.0 for 'ratio'}
    - {text: lower must be positive for 'ratio'}
    - {text: upper must be positive for '}
keys: "[section + name for name in ('.upper', '.lower', '.metric')]"
fixes:
  - title: Use bounds that keep an unchanged policy
    safety: changes-training
    when: fired('config')
    set:
      cfg[section + '.upper']: (5.0 if ratio else 1.0) if bad_upper else upper
      cfg[section + '.lower']: None if bad_lower else lower
  - title: Set rejection_sampling.upper above 1, and lower between 0 and upper
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - {fires: error, framework: areal, set: {actor.rejection_sampling.upper: 0.5}}
  - {fires: error, framework: areal, set: {actor.rejection_sampling.lower: 6.0}}
  - fires: false
    framework: areal
    set: {actor.rejection_sampling.upper: 0.5, actor.rejection_sampling.metric: kl_k2}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: lower (5.0) cannot be greater than upper (4.0)
