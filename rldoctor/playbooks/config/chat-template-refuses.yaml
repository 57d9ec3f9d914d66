id: chat-template-refuses
summary: The chat template rejects the messages
title: The model's chat template rejects these messages
explanation: >-
  Templates differ in what they accept: a system or tool role, roles that do not alternate, a conversation with no
  user turn, or content that is a list of parts where text is expected. The template of a text-only model
  refuses such a list, which is the form of multimodal data.
log:
  severity: error
  signatures:
    - text: jinja2.exceptions.TemplateError
    - text: jinja2.exceptions.UndefinedError
    - text: jinja2.exceptions.TemplateSyntaxError
    - text: can only concatenate str
      pattern: not "list"
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Was a template being rendered?
      when: crash.mentions(job, 'jinja', 'apply_chat_template')
fixes:
  - title: Fit the messages to the chat template
    safety: manual
    steps:
      - >-
        Call apply_chat_template on one row of the data. Each prompt must be a list of messages with a role and content.
      - Fold a system message into the first user turn, or give the job a custom chat template.
sources:
  - https://github.com/verl-project/verl/pull/6937
  - https://github.com/huggingface/transformers/blob/v4.57.1/src/transformers/tokenization_utils_base.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      jinja2.exceptions.TemplateError: System role not supported
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TypeError: can only concatenate str (not "list") to str
