id: quantised-block-split
summary: Tensor parallelism cuts through the blocks of FP8 weights
let:
  width: rollout.model.expert_intermediate or rollout.model.intermediate
title: The rollout tensor parallel size splits the FP8 weights' quantization blocks
explanation: >-
  Block-quantised weights need each rank's slice to be a multiple of the block, usually 128. Small MoE experts reach
  that limit early.
keys: switches.keys(job, 'rollout.tp')
priority: 1
config:
  severity: warning
  stops_at: start-up
  steps:
    - ask: Does verl have vLLM quantise to FP8 blocks of 128, over several GPUs?
      when: job.runs('verl', '>=0.7') and cfg.actor_rollout_ref.rollout.quantization == 'fp8' and rollout.tp > 1 and rollout.backend == 'vllm'
    - ask: Does a rank's slice of the feed-forward layers end inside a block?
      when: rollout.ep == 1 and width % 128 == 0 and width % (128 * rollout.tp)
      shows: "A width of {width} over {rollout.tp} GPUs"
log:
  severity: error
  signatures:
    - text: weight quantization block_
    - text: The input size is not aligned with the quantized weight shape
fixes:
  - title: Use tensor parallel size {size}
    safety: safe
    when: rollout.tp > 1
    hold: not fired('log')
    tradeoff: Each GPU holds more of the model.
    choose: {size: "[gcd(rollout.tp, width // 128) if fired('config') else rollout.tp // 2]"}
    set: {rollout.tp: size}
  - title: Use a smaller tensor parallel size, or expert parallelism
    safety: manual
sources:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/model_executor/layers/quantization/fp8.py
examples:
  - {fires: warning, framework: verl, set: {actor_rollout_ref.rollout.quantization: fp8, actor_rollout_ref.model.path: Qwen/Qwen3-30B-A3B, actor_rollout_ref.rollout.tensor_model_parallel_size: 4}, changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 2}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.quantization: fp8, actor_rollout_ref.model.path: Qwen/Qwen3-30B-A3B, actor_rollout_ref.rollout.tensor_model_parallel_size: 2}}
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 1}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: The output_size of gate's and up's weight = 96 is not divisible by weight quantization block_n = 128.
  - fires: false
    framework: verl
    log: |
      quantization=fp8
