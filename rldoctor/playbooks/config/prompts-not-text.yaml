id: prompts-not-text
summary: OpenRLHF could not make text of a prompt
frameworks: {openrlhf: ""}
let:
  flags: openrlhf.flags(job)
  is_template: fired('log') and 'positional' in hit.text
title: "{'The input template has braces other than its one placeholder' if is_template else 'The prompts are lists of messages, and no chat template is applied'}"
explanation: >-
  {"The template is filled with str.format, so each literal brace, as after boxed, must be doubled." if is_template
  else "Without apply_chat_template the column that input_key names goes to the tokenizer as it is, and must be plain text."}
keys: "[flags.key(name) for name in (['data.input_template'] if is_template else ['data.apply_chat_template', 'data.input_key'])]"
priority: 1
supersedes: [chat-template-not-applied]
config:
  severity: warning
  title: "The column {flags.get('data.input_key')} probably holds lists of messages, and no chat template is applied"
  steps:
    - ask: Is a column of conversations used as plain text?
      when: >-
        str(flags.get('data.input_key')).endswith(('messages', 'conversations')) and flags.has('data.apply_chat_template')
        and not flags.get('data.apply_chat_template')
log:
  severity: error
  signatures:
    - {text: text input must be of type}
    - {text: TextEncodeInput must be Union}
    - {text: each element in list of batch should be of equal size}
    - {text: out of range for positional args tuple}
  steps:
    - ask: Did the prompts' preparation raise it?
      when: >-
        hit.standing == 'root' and (crash.passed_through(job, 'preprocess_data') if 'positional' in hit.text
        else not otherwise(flags.get('data.apply_chat_template'), False))
fixes:
  - {title: Apply the chat template, safety: changes-training, when: not is_template, changes: "flags.set('data.apply_chat_template', True)"}
  - {title: Double the literal braces, safety: manual, when: is_template}
sources: ["https://github.com/OpenRLHF/OpenRLHF/blob/v0.8.11/openrlhf/datasets/prompts_dataset.py"]
examples:
  - fires: error
    framework: openrlhf
    base: openrlhf-flat
    version: "0.8.11"
    log: &lists |
      Traceback (most recent call last):
        File "/w/openrlhf/trainer/ppo_utils/experience_maker.py", line 1, in tokenize_fn
      ValueError: text input must be of type `str` (single example), `List[str]` (batch or single pretokenized example)
    changes: {apply_chat_template: true}
  - {fires: false, framework: openrlhf, base: openrlhf-flat, version: "0.8.11", set: {apply_chat_template: true}, log: *lists}
  - {fires: warning, framework: openrlhf, set: {data.input_key: context_messages}, changes: {data.apply_chat_template: true}}
  - {fires: false, framework: openrlhf, set: {data.input_key: context_messages, data.apply_chat_template: true}}
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/torch/utils/data/_utils/collate.py", line 40, in collate
      RuntimeError: each element in list of batch should be of equal size
