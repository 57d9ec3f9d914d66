id: rejection-sampling-clamp
summary: Only ratios can be clamped
frameworks: {areal: '>=1.0.4'}
each: {section: 'areal.sections(job, ''actor.rejection_sampling'', ''ref.rejection_sampling'')'}
title: Only ratios can be clamped
explanation: Clamping truncates the importance weight itself. A KL metric can only mask tokens.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is another metric clamped?
      when: cfg[section + '.action'] == 'clamp' and cfg[section + '.metric'] != 'ratio'
log:
  severity: error
  signatures:
    - {text: action='clamp' only supports metric='ratio'}
fixes:
  - title: Mask instead
    safety: changes-training
    when: fired('config')
    set: {'cfg[section + ''.action'']': "'mask'"}
  - title: Set rejection_sampling.action to mask
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - fires: error
    framework: areal
    set: {actor.rejection_sampling.action: clamp, actor.rejection_sampling.metric: kl_k2}
  - {fires: false, framework: areal, set: {actor.rejection_sampling.action: clamp}}
  - fires: true
    framework: areal
    base: none
    log: |
      ValueError: action='clamp' only supports metric='ratio' (direct importance weight truncation).
