id: template-renders-nothing
summary: The chat template of a base checkpoint turns every prompt into an empty text
frameworks: {easyr1: "", verl: ""}
let:
  base: str(actor.model_path).rstrip('/').rpartition('/')[2].lower() in ('qwen2-vl-2b', 'qwen2-vl-7b', 'qwen2-vl-72b')
  overrides: "['data.override_chat_template', 'worker.actor.model.tokenizer_path', 'actor_rollout_ref.model.custom_chat_template']"
title: The model's chat template gives a prompt without tokens
explanation: >-
  The base checkpoints of Qwen2-VL, those without Instruct in their name, ship a template for a bare list of text and
  images. It renders messages that have a role as an empty text, and no position ids can be built for that.
keys: "[key(actor.model_path)]"
priority: 2
config:
  severity: warning
  steps:
    - ask: Is it a base checkpoint of Qwen2-VL?
      when: base
    - ask: Is its own template used?
      when: not any([given(name) and cfg[name] for name in overrides])
log:
  severity: error
  signatures:
    - {text: "torch.cat(): expected a non-empty list of Tensors"}
  steps:
    - ask: Was it raised while the position ids were built?
      when: crash.raised_in(job, 'get_rope_index')
fixes:
  - title: Use the Instruct checkpoint's chat template
    safety: manual
    steps:
      - Copy its chat_template.json and tokenizer_config.json into a local copy of the base model.
  - title: Train the Instruct checkpoint
    safety: changes-training
    when: base and str(actor.model_path).startswith('Qwen/')
    hold: true
    set: {actor.model_path: "actor.model_path + '-Instruct'"}
sources:
  - https://github.com/hiyouga/EasyR1/blob/v0.3.0/verl/utils/dataset.py
examples:
  - {fires: warning, framework: easyr1, set: {worker.actor.model.model_path: Qwen/Qwen2-VL-7B}}
  - {fires: false, framework: easyr1, set: {worker.actor.model.model_path: Qwen/Qwen2-VL-7B-Instruct}}
  - {fires: false, framework: easyr1, set: {worker.actor.model.model_path: Qwen/Qwen2-VL-7B, data.override_chat_template: chat.jinja}}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/models/transformers/qwen2_vl.py", line 126, in get_rope_index
      RuntimeError: torch.cat(): expected a non-empty list of Tensors
