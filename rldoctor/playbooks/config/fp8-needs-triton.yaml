id: fp8-needs-triton
summary: Archon's FP8 needs its Triton kernels
frameworks: {areal: '>=1.0.3'}
each: {section: areal.engine_sections(job)}
title: Archon's FP8 needs its Triton kernels
explanation: PyTorch's own scaled matrix product cannot mix the two block shapes that blockwise FP8 uses.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is FP8 on without Triton?
      when: >-
        cfg[section + '.archon.fp8_config.mode'] == 'blockwise' and not cfg[section + '.archon.fp8_config.use_triton']
log:
  severity: error
  signatures:
    - {text: fp8_config.use_triton must be True}
fixes:
  - title: Use Triton
    safety: safe
    when: fired('config')
    set: {'cfg[section + ''.archon.fp8_config.use_triton'']': true}
  - title: Set archon.fp8_config.use_triton
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - fires: error
    framework: areal
    set: {actor.archon.fp8_config.mode: blockwise, actor.archon.fp8_config.use_triton: false}
  - {fires: false, framework: areal}
