id: overlong-prompt
summary: A prompt of the data is longer than max_prompt_length
frameworks: {verl: ""}
title: "A prompt of {hit.tokens} tokens is longer than max_prompt_length"
explanation: >-
  verl meets such a prompt only when its batch comes up, which may be hours into the run. The chat template and image
  tokens count{', and before 0.4.1 the filter leaves image tokens out' if job.runs('verl', '<0.4.1') else ''}.
keys: "['data.max_prompt_length', 'data.filter_overlong_prompts', 'data.truncation']"
log:
  severity: error
  signatures:
    - {text: is larger than max_length=, pattern: 'sequence_length=(?P<tokens>\d+)'}
    - {text: is longer than, pattern: 'Prompt length (?P<tokens>\d+) is longer than'}
    - {text: Multimodal prompt produced, pattern: 'produced (?P<tokens>\d+) tokens'}
fixes:
  - title: Drop overlong prompts when the data loads
    safety: changes-training
    set: {cfg.data.filter_overlong_prompts: true}
  - title: Have the filter count image tokens with this model's patch size of 16
    safety: changes-training
    when: >-
      cfg.data.filter_overlong_prompts and cfg.data.image_patch_size == 14 and 'Multimodal' in hit.text
      and actor.model.model_type.startswith(('qwen3_vl', 'qwen3_5'))
    tradeoff: It matters only where prompts have images. The rollout already uses 16.
    set: {cfg.data.image_patch_size: 16}
  - title: "Raise max_prompt_length to {arithmetic.round_up(hit.tokens, 256)}"
    safety: changes-training
    tradeoff: Later prompts may be longer still.
    set: {lengths.prompt: "arithmetic.round_up(hit.tokens, 256)"}
sources:
  - "https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/dataset/rl_dataset.py"
  - "https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/torch_functional.py"
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/experimental/agent_loop/agent_loop.py"
  - https://github.com/verl-project/verl/commit/f1478d2db
examples:
  - fires: error
    framework: verl
    version: 0.9.0
    set: {data.filter_overlong_prompts: true, actor_rollout_ref.model.path: Qwen/Qwen3-VL-8B-Instruct}
    changes: {data.image_patch_size: 16}
    log: |
      Traceback (most recent call last):
        File "/w/verl/experimental/agent_loop/agent_loop.py", line 40, in apply_chat_template
      ValueError: Multimodal prompt produced 1040 tokens, exceeding rollout.prompt_length=1024.
  - {fires: error, framework: verl, version: "0.6.1", log: "Traceback (most recent call last):\nNotImplementedError: sequence_length=1301 is larger than max_length=1024\n", changes: {data.filter_overlong_prompts: true}}
  - {fires: false, framework: verl, log: "filter dataset len: 7473\n"}
