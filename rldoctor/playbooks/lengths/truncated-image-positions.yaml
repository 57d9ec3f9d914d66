id: truncated-image-positions
summary: Truncating a prompt cut off image tokens, so its position ids do not fit
title: Truncating a prompt cut off image tokens, so its position ids do not fit
explanation: >-
  get_rope_index counts a position for every image patch, and the prompt was truncated to max_prompt_length before.
keys: >-
  [key(lengths.prompt)] + [name for name in ['data.filter_overlong_prompts', 'data.truncation', 'data.max_pixels']
  if has(name)]
log:
  severity: error
  signatures:
    - text: 'shape mismatch: value tensor of shape [3, '
      pattern: shape \[3, (?P<tokens>\d+)\] cannot be broadcast
fixes:
  - title: Allow prompts of {arithmetic.round_up(hit.tokens, 512)} tokens
    safety: changes-training
    set: {lengths.prompt: 'arithmetic.round_up(hit.tokens, 512)'}
    tradeoff: Longer sequences take more GPU memory. Smaller images (max_pixels) cure it too.
  - title: Drop overlong prompts when the data loads
    safety: changes-training
    set: {cfg.data.filter_overlong_prompts: true}
  - {title: Allow longer sequences or scale the images down, safety: manual, when: "not lengths.prompt or job.runs('trinity')"}
sources:
  - https://github.com/verl-project/verl/issues/856
  - https://github.com/microsoft/agent-lightning/issues/441
examples:
  - fires: error
    framework: verl
    changes: {data.max_prompt_length: 5120}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: shape mismatch: value tensor of shape [3, 5040] cannot be broadcast to indexing result of shape [3, 1024]
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: shape mismatch: value tensor of shape [8] cannot be broadcast to indexing result of shape [4]
