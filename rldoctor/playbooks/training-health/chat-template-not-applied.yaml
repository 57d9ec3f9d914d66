id: chat-template-not-applied
summary: A chat model gets its prompts as bare text
frameworks: {openrlhf: ">=0.3.2"}
let:
  flags: openrlhf.flags(job)
title: "Without {flags.spelt('data.apply_chat_template')}, a chat model gets its prompts as bare text"
explanation: >-
  Unless the data already hold the chat template, the model continues the question in place of answering it, and
  seldom stops.
keys: "[flags.key('data.apply_chat_template')]"
priority: -4
config:
  severity: note
  steps:
    - ask: Is no template given?
      when: not flags.get('data.apply_chat_template') and not flags.get('data.input_template')
    - ask: Is the model named as a chat model?
      when: any([word in str(actor.model_path).lower() for word in ('-instruct', '-chat')])
fixes:
  - title: Apply the chat template, unless the prompts already have it
    safety: changes-training
    changes: flags.set('data.apply_chat_template', True)
sources: ["https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/datasets/prompts_dataset.py"]
examples:
  - {fires: note, framework: openrlhf, version: 0.8.5, base: openrlhf-flat}
  - {fires: false, framework: openrlhf, version: 0.8.5, base: openrlhf-flat, set: {apply_chat_template: true}}
