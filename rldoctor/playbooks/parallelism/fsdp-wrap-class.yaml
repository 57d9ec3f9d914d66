id: fsdp-wrap-class
summary: FSDP's wrap policy names a layer class that the model does not have
let:
  layer: layout.decoder_layer(actor.model.model_type)
  names: >-
    [f'actor_rollout_ref.{role}.fsdp_config.wrap_policy.transformer_layer_cls_to_wrap' for role in ['actor'] + ['ref'] * ref.present]
title: FSDP's wrap policy names a layer class that the model does not have
explanation: >-
  The classes come from the model's _no_split_modules unless transformer_layer_cls_to_wrap is set, and every one
  must occur. Text-only variants such as Gemma 3 list vision layers too, and custom models may list none.
keys: >-
  ['actor_rollout_ref.actor.fsdp_config.wrap_policy.transformer_layer_cls_to_wrap', 'actor_rollout_ref.ref.fsdp_config.wrap_policy.transformer_layer_cls_to_wrap']
  if job.runs('verl') else [key(actor.model_path)]
config:
  severity: warning
  title: FSDP's wrap policy names vision layers that the text-only {actor.model.name} does not have
  steps:
    - ask: Does FSDP1 wrap a text-only Gemma 3 by the model's own list?
      when: >-
        job.runs('verl', '<0.8') and actor.backend == 'fsdp' and actor.model.model_type.startswith('gemma3')
        and not actor.model.vision and not given(names[0])
log:
  severity: error
  signatures:
    - {text: Could not find the transformer layer class}
    - {text: Could not find any of the transformer layer classes}
    - {text: assert len(fsdp_transformer_layer_cls_to_wrap) > 0}
    - {text: 'Cannot find ', pattern: Cannot find \w+ in pretrained model}
fixes:
  - title: Wrap {layer}
    safety: safe
    when: job.runs('verl') and layer
    changes: layout.all_set(names, [layer])
  - title: Name the decoder layer to wrap
    safety: manual
    steps:
      - >-
        Print the model to see its layer class. In verl add +actor_rollout_ref.actor.fsdp_config.wrap_policy.transformer_layer_cls_to_wrap=[ThatClass],
        and the same for ref and critic.
      - verl 0.8 skips the classes that the model lacks.
      - Elsewhere, correct _no_split_modules in the model's code.
sources:
  - https://github.com/verl-project/verl/issues/4950
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/utils/fsdp_utils.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      Exception: Could not find the transformer layer class to wrap in the model.
  - fires: false
    framework: verl
    log: |
      wrap_policy: functools.partial(<function _or_policy>, transformer_layer_cls={Qwen2DecoderLayer})
  - fires: warning
    framework: verl
    version: "0.6.1"
    set: &gemma {actor_rollout_ref.model.path: google/gemma-3-1b-it}
    changes: {actor_rollout_ref.actor.fsdp_config.wrap_policy.transformer_layer_cls_to_wrap: [Gemma3DecoderLayer]}
  - {fires: false, framework: verl, set: *gemma}
