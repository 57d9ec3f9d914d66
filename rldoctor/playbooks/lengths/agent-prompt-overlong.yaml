id: agent-prompt-overlong
summary: A prompt was longer than max_prompt_length in the agent loop, so the batch's tensors differ in size
frameworks: {verl: '>=0.4'}
let:
  longest: max(hit.one or 0, hit.other or 0)
  prompt: longest - lengths.response if min(hit.one or 0, hit.other or 0) == lengths.total else longest
title: A prompt was longer than max_prompt_length in the agent loop, so the batch's tensors differ in size
explanation: >-
  The agent loop applies the chat template again, with tool schemas and image tokens, and pads without truncating.
  data.truncation does not apply there, and data.filter_overlong_prompts, where it is on, may count fewer tokens.
keys: >-
  [name for name in ['data.max_prompt_length', 'data.filter_overlong_prompts', 'data.truncation'] if job.accepts(name)]
log:
  severity: error
  signatures:
    - text: Sizes of tensors must match except in dimension 0
      pattern: (?:Expected size (?P<one>\d+) but got size (?P<other>\d+))|dimension 0\.?\s*$
  steps:
    - ask: Was the rollout's output being joined?
      when: hit.standing == 'root' and crash.passed_through(job, 'agent_loop', '_postprocess', 'generate_sequences')
fixes:
  - title: Drop overlong prompts when the data loads
    safety: changes-training
    when: not cfg.data.filter_overlong_prompts
    set: {cfg.data.filter_overlong_prompts: true}
  - title: Have the filter count image tokens with this model's patch size of 16
    safety: changes-training
    when: >-
      cfg.data.filter_overlong_prompts and cfg.data.image_patch_size == 14
      and actor.model.model_type.startswith('qwen3_vl')
    tradeoff: It matters only where prompts have images. The rollout already uses 16.
    set: {cfg.data.image_patch_size: 16}
  - title: Raise max_prompt_length to {length}
    safety: changes-training
    choose:
      length: '[arithmetic.round_up(max(prompt, lengths.prompt) + 1, 512)]'
    set: {lengths.prompt: length}
    tradeoff: The filter does not count tool schemas in every release. Later prompts may be longer still.
sources:
  - https://github.com/verl-project/verl/pull/5506
  - https://github.com/verl-project/verl/pull/5965
  - https://github.com/verl-project/verl/pull/4600
  - https://github.com/verl-project/verl/commit/f1478d2db
examples:
  - fires: error
    framework: verl
    version: 0.8.0
    set: {data.filter_overlong_prompts: true, actor_rollout_ref.model.path: Qwen/Qwen3-VL-8B-Instruct}
    changes: {data.image_patch_size: 16}
    log: |
      Traceback (most recent call last):
        File "/w/verl/experimental/agent_loop/agent_loop.py", line 40, in _postprocess
      RuntimeError: Sizes of tensors must match except in dimension 0. Expected size 1024 but got size 1040 for tensor number 2 in the list.
  - fires: error
    framework: verl
    changes: {data.filter_overlong_prompts: true}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/experimental/agent_loop/agent_loop.py", line 40, in _postprocess
      RuntimeError: Sizes of tensors must match except in dimension 0. Expected size 1024 but got size 1106 for tensor number 2 in the list.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: Sizes of tensors must match except in dimension 0. Expected size 4 but got size 5 for tensor number 2 in the list.
