id: chat-template-missing
summary: The tokenizer has no chat template
let:
  setting: >-
    'model.custom_chat_template' if job.runs('trinity') else 'actor_rollout_ref.model.custom_chat_template' if job.runs('verl',
    '>=0.4.1') else 'data.override_chat_template' if job.runs('easyr1') else ''
title: The model's tokenizer has no chat template
explanation: >-
  Prompts are built with apply_chat_template, and base models often ship without a template. An old transformers version
  also misses one that is stored in chat_template.jinja.
keys: ([setting] if setting else []) + [name for name in ['apply_chat_template', 'data.apply_chat_template'] if has(name)] + switches.keys(job, 'actor.model_path')
priority: 2
log:
  severity: error
  signatures:
    - text: tokenizer.chat_template is not set
    - text: does not have a chat template
    - text: No chat template is set for this processor
    - text: default chat template is no longer allowed
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Supply a chat template, or use the instruct model
    safety: manual
    steps:
      - >-
        {f'Set {setting} to a Jinja template, or add' if setting else 'Add'} chat_template to the model's tokenizer_config.json.
  - title: Pass the prompts as plain text
    safety: changes-training
    when: job.runs('openrlhf')
    hold: true
    tradeoff: The prompts must then be strings. An input template can frame them.
    changes: openrlhf.flags(job).set('data.apply_chat_template', False)
sources:
  - https://github.com/huggingface/transformers/blob/v4.57.1/src/transformers/tokenization_utils_base.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Cannot use chat template functions because tokenizer.chat_template is not set and no template argument was passed!
  - fires: false
    framework: verl
    log: |
      'custom_chat_template': None,
