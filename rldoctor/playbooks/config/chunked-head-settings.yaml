id: chunked-head-settings
summary: Megatron's chunked loss lacks a setting that it needs
frameworks: {areal: '>=2.1'}
each: {section: areal.engine_sections(job)}
title: Megatron's chunked loss lacks a setting that it needs
explanation: lm_head_loss_chunk_size needs enable_chunked_logits, and excludes entropy_requires_grad and enable_mtp.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the loss chunked?
      when: cfg[section + '.megatron.lm_head_loss_chunk_size'] > 0
    - ask: Is a requirement unmet?
      when: >-
        not cfg[section + '.megatron.enable_chunked_logits'] or cfg[section + '.megatron.entropy_requires_grad']
        or cfg[section + '.megatron.enable_mtp']
log:
  severity: error
  signatures:
    - {text: lm_head_loss_chunk_size requires}
    - {text: lm_head_loss_chunk_size does not support}
fixes:
  - title: Chunk the logits too
    safety: safe
    when: fired('config')
    set: {'cfg[section + ''.megatron.enable_chunked_logits'']': true}
  - title: Do not chunk the loss
    safety: safe
    when: fired('config')
    set: {'cfg[section + ''.megatron.lm_head_loss_chunk_size'']': 0}
  - title: Set megatron.enable_chunked_logits, or set lm_head_loss_chunk_size to 0
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
examples:
  - {fires: error, framework: areal, set: {actor.megatron.lm_head_loss_chunk_size: 1024}}
  - {fires: false, framework: areal}
