id: allocation-string
summary: AReaL cannot parse or place an allocation string
frameworks: {areal: ''}
priority: 5
each: {mistake: allocations.mistakes(job)}
title: AReaL cannot parse or place an allocation string
explanation: >-
  An allocation is a backend, a colon and sizes, as in fsdp:d2t2 or sglang:d4. It takes d x t x p x c GPUs. Expert
  parallelism adds none and must divide them, and FSDP has neither pipeline nor expert parallelism.
config:
  severity: "'error' if mistake.certain else 'warning'"
  title: "{mistake.key} '{mistake.text}' {mistake.reason}"
  steps:
    - ask: Does the parser or the trainer reject it?
      when: bool(mistake.reason)
log:
  severity: error
  signatures:
    - {text: Backend must be explicitly specified}
    - {text: Multi-component strings containing}
    - {text: FSDP backend only supports data/tensor/context}
    - text: Expert model parallel size
      pattern: cannot divide world size
    - {text: World size for expert modules and attention modules}
    - {text: Pipeline parallel size for attention and FFN modules}
    - {text: Cannot derive expert dp}
    - {text: Pipeline parallelism is not supported in FSDP}
    - {text: The parsing logic requires colons}
    - {text: Colocated components must have matching world sizes}
    - text: 'Invalid backend: '
      pattern: expected (sglang|fsdp)
    - text: 'Parsing error: '
      pattern: No terminal matches|Unexpected end-of-input
keys: '[mistake.key]'
fixes:
  - title: Write {text}
    safety: safe
    when: fired('config')
    hold: not mistake.certain
    choose: {text: mistake.mended}
    set: {'cfg[mistake.key]': text}
  - title: Write actor.backend and rollout.backend (allocation_mode before 1.0.3) as backend:sizes
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/v0.5.1/areal/experimental/trainer/rl.py
  - https://github.com/areal-project/AReaL/blob/main/areal/api/alloc_mode.py
examples:
  - fires: true
    framework: areal
    changes: {actor.backend: 'fsdp:d4'}
    set: {actor.backend: d4}
  - fires: true
    framework: areal
    changes: {actor.backend: 'fsdp:d4'}
    set: {actor.backend: 'fsdp:d2p2'}
  - fires: true
    framework: areal
    changes: {actor.backend: 'megatron:d2t2e4'}
    set: {actor.backend: 'megatron:d2t2e8'}
  - fires: true
    framework: areal
    changes: {actor.backend: 'megatron:(attn:d2t2|ffn:d1e4)'}
    set: {actor.backend: 'megatron:(attn:d2t2|ffn:d2e4)'}
  - fires: true
    framework: areal
    changes: {rollout.backend: 'sglang:d4'}
    set: {rollout.backend: 'sglang:d4+fsdp:d4'}
  - fires: true
    framework: areal
    base: spmd
    version: 0.5.1
    changes: {allocation_mode: 'sglang:d4+d4'}
    set: {allocation_mode: sglang.d4+d4}
  - fires: false
    framework: areal
    base: spmd
    version: 0.4.0
    set: {allocation_mode: sglang.d4+d4}
  - {fires: false, framework: areal, set: {actor.backend: 'megatron:(attn:d2t2|ffn:e4)'}}
  - fires: true
    framework: areal
    base: none
    log: |
      areal.api.alloc_mode.AllocationValidationError: Backend must be explicitly specified. Got bare parallelism dimensions without a backend prefix.
  - {fires: error, framework: areal, set: {teacher.path: judge, teacher.rollout.backend: d1, rollout.backend: "sglang:d3"}, changes: {teacher.rollout.backend: "sglang:d1"}}
  - {fires: warning, framework: areal, base: spmd, version: 0.5.1, set: {allocation_mode: 'fsdp:d4'}, changes: {allocation_mode: 'sglang:d4+fsdp:d4'}}
  - {fires: warning, framework: areal, base: spmd, version: 0.5.1, set: {allocation_mode: 'megatron:d4t2'}, changes: {allocation_mode: 'sglang:d4+megatron:d2t2'}}
  - {fires: false, framework: areal, base: spmd, version: 0.4.1, set: {allocation_mode: 'fsdp:d4'}}
