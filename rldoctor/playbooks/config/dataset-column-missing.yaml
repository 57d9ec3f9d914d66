id: dataset-column-missing
summary: The dataset has no column of the name that the config gives
frameworks: {easyr1: "", openrlhf: "", trinity: "", areal: ""}
let:
  columns: >-
    ['data.prompt_key', 'data.answer_key'] if job.runs('easyr1')
    else ['train_dataset.path'] if job.runs('areal')
    else ['buffer.explorer_input.taskset.format.prompt_key'] if job.runs('trinity')
    else [openrlhf.flags(job).key('data.input_key'), openrlhf.flags(job).key('data.label_key')]
  named: "[key for key in columns if otherwise(cfg[key] == hit.column, False)]"
title: "The dataset has no column {'named messages' if job.runs('areal') else 'for ' + ' or '.join(named or columns)}"
explanation: >-
  {"AReaL's stock workflows take the prompt from a column of that name, which its own dataset loaders build." if job.runs('areal') else
  'These keys name the columns that hold the prompt and the answer, and their defaults fit only the example data.'}
  {'Trinity takes a missing prompt as None, which fails in the chat template.' if job.runs('trinity') else ''}
keys: named or columns
priority: 1
log:
  severity: error
  signatures:
    - {text: "KeyError: '", pattern: 'KeyError: ''(?P<column>\w+)''$'}
    - {text: "[self.prompt_key]"}
    - {text: "(self.answer_key)"}
    - {text: "data[input_key]"}
    - {text: "data[label_key]"}
    - {text: can only concatenate str, pattern: 'not "NoneType"'}
  steps:
    - ask: Is the missing name one of those columns?
      when: >-
        job.runs('trinity') and crash.mentions(job, 'jinja', 'chat_template') if 'NoneType' in hit.text
        else hit.text.endswith("'messages'") and crash.raised_in(job, 'workflow/') if job.runs('areal')
        else named or 'KeyError' not in hit.text
fixes:
  - title: Name the dataset's own columns
    safety: manual
    when: not job.runs('areal')
    steps: ["List the columns of the training and validation data, and set {' and '.join(named or columns)} to match."]
  - {title: "Map the data to a messages column, a list of turns with role and content", safety: manual, when: "job.runs('areal')"}
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/utils/dataset.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/datasets/prompts_dataset.py
examples:
  - fires: error
    framework: trinity
    log: |
      Traceback (most recent call last):
        File "/w/jinja2/environment.py", line 1, in render
      TypeError: can only concatenate str (not "NoneType") to str
  - fires: error
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      KeyError: 'prompt'
  - fires: error
    framework: openrlhf
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
          prompt = data[input_key]
      KeyError: 'input'
  - fires: false
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      KeyError: 'logits'
  - fires: error
    framework: areal
    log: |
      Traceback (most recent call last):
        File "/AReaL/areal/workflow/rlvr.py", line 40, in default_data_extract_prompt_fn
      KeyError: 'messages'
