id: bf16-unsupported
summary: The rollout engine is set to bfloat16 on a GPU that lacks it
title: "{hardware.gpu_name} has no bfloat16, which the rollout engine is set to"
explanation: bfloat16 needs compute capability 8.0 (A100, RTX 30 series) or later. The engine refuses it on older cards.
priority: 3
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does the card lack bfloat16?
      when: support.lacks_bf16(job)
    - ask: Is the engine set to it?
      when: rollout.dtype == 'bf16'
log:
  severity: error
  title: This GPU has no bfloat16, which the rollout engine is set to
  signatures:
    - {text: Bfloat16 is only supported on GPUs with compute capability}
fixes:
  - title: Generate in float16
    safety: changes-training
    tradeoff: float16 overflows more easily. FlashAttention 2 does not run on these cards either.
    set: {rollout.dtype: "'fp16'"}
  - title: Use newer cards, or change the dtype where the engines are created
    safety: manual
    when: job.runs('openrlhf')
    steps: ["No flag sets it. The engines and the actor must have the same dtype, such as float16, and FlashAttention must be off."]
sources: ["https://github.com/verl-project/verl/issues/2594"]
examples:
  - {fires: error, framework: verl, options: {gpu: V100-32GB}}
  - {fires: false, framework: verl, options: {gpu: A100-80GB}}
