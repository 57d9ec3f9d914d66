id: remove-padding-switches
summary: MindSpeed-RL's use_remove_padding lacks the Megatron switches that it depends on
frameworks: {mindspeed_rl: ""}
let:
  demands: mindspeed.padding_demands(job)
title: "With use_remove_padding {'on' if actor.packed else 'off'}, this version needs {[f'{each.key}: {str(each.new).lower()}' for each in demands]}"
explanation: >-
  Packed sequences need their attention reset at each boundary, and pipeline stages must accept varying lengths. The
  switches for both were renamed in 2.3, and the validator checks them.
keys: "[each.key for each in demands] + [key(actor.packed)]"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is one of them set otherwise?
      when: demands
log:
  severity: error
  title: use_remove_padding does not agree with the Megatron switches that the message names
  signatures:
    - {text: "'use_remove_padding' feature requires"}
    - {text: reset_attention_mask must be true}
fixes:
  - {title: Set the switches, safety: safe, changes: demands}
  - {title: Set the switch that the message names in megatron_training, safety: manual, when: not fired('config')}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
examples:
  - fires: error
    framework: mindspeed_rl
    set: {rl_config.use_remove_padding: true, actor_config.pipeline_model_parallel_size: 2}
    changes: {actor_config.reset_attention_mask: true, actor_config.no_pad_to_seq_lengths: true}
  - fires: error
    framework: mindspeed_rl
    version: "2.2.0"
    set: {rl_config.use_remove_padding: true, megatron_training.reset_attention_mask: true}
    changes: {actor_config.reset_position_ids: true, megatron_training.reset_attention_mask: false}
  - {fires: false, framework: mindspeed_rl, set: {rl_config.use_remove_padding: true, megatron_training.reset_attention_mask: true}}
