id: images-for-text-model
summary: The data has images, and no processor was loaded for the model
frameworks: {verl: ">=0.5", easyr1: ""}
let:
  from_tool: job.runs('verl') and 'processor is needed' not in hit.text
title: "{'A tool returned' if from_tool else 'The data has'} images or videos, and the model has no processor"
supersedes: [chat-template-refuses]
explanation: >-
  Either the model is text-only, or its processor failed to load, which {'verl only warns of ("Failed to create
  processor")' if job.runs('verl') else 'goes unreported'}. That happens when the folder lacks preprocessor_config.json, or transformers is too old for the model.
keys: "[key(actor.model_path), 'actor_rollout_ref.rollout.multi_turn.tool_config_path' if from_tool else 'data.image_key']"
log:
  severity: error
  signatures:
    - {text: processor is needed to process}
    - {text: Multimedia data can only be processed by}
    - {text: "'NoneType' object has no attribute 'apply_chat_template'"}
    - {text: can only concatenate str, pattern: not "list"}
  steps:
    - ask: Is it the check for a processor, or a text template that was given a list of parts?
      when: >-
        crash.passed_through(job, 'self.processor.') if 'NoneType' in hit.text else 'concatenate' not in hit.text
        or (job.runs('easyr1') and crash.passed_through(job, 'utils/dataset.py')) or (crash.passed_through(job, 'tool_agent_loop')
        and crash.mentions(job, 'tokenizer.apply_chat_template'))
fixes:
  - title: Use a vision-language model whose folder has the processor's files
    safety: manual
    steps:
      - Check that AutoProcessor.from_pretrained loads it, and copy the files from the base model if a merged checkpoint lacks them.
      - For a text-only job, {'have the tool return text alone' if from_tool else 'drop the images column from the data'}.
sources: ["https://github.com/verl-project/verl/commit/662fae30e", "https://github.com/verl-project/verl/blob/v0.8.0/verl/utils/dataset/rl_dataset.py"]
examples:
  - fires: error
    framework: verl
    version: 0.5.0
    log: |
      Traceback (most recent call last):
        File "/w/verl/experimental/agent_loop/tool_agent_loop.py", line 40, in <lambda>
          lambda: self.tokenizer.apply_chat_template(messages, tokenize=True),
      TypeError: can only concatenate str (not "list") to str
  - {fires: error, framework: verl, log: "AssertionError: processor is needed to process image and video\n"}
  - {fires: false, framework: verl, log: "Using a slow image processor as `use_fast` is unset\n"}
  - fires: error
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/w/verl/utils/dataset.py", line 40, in __getitem__
          prompt = self.processor.apply_chat_template(messages, add_generation_prompt=True, tokenize=False)
      AttributeError: 'NoneType' object has no attribute 'apply_chat_template'
