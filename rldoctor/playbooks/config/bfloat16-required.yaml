id: bfloat16-required
summary: MindSpeed-RL trains and generates in bfloat16 only
frameworks: {mindspeed_rl: ""}
let:
  megatron: mindspeed.config(job)
title: MindSpeed-RL needs bf16 for training and bfloat16 for generation
explanation: Weights are handed from Megatron to vLLM without conversion, and the validator refuses any other type.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is either side set to another type?
      when: megatron.get('bf16') is False or cfg.generate_config.dtype != 'bfloat16'
log:
  severity: error
  signatures:
    - {text: megatron_config.bf16 should be true}
fixes:
  - title: Use bfloat16 on both sides
    safety: changes-training
    set: {cfg.generate_config.dtype: "'bfloat16'"}
    changes: megatron.set('bf16', True)
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {megatron_training.bf16: false}, changes: {megatron_training.bf16: true}}
  - {fires: error, framework: mindspeed_rl, set: {generate_config.dtype: bf16}}
  - {fires: false, framework: mindspeed_rl}
