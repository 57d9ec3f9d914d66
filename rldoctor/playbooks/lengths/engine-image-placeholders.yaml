id: engine-image-placeholders
summary: A sequence's image placeholders do not match its images
let:
  extra: otherwise(hit.tokens > hit.features, False) or (crash.raised_in(job, 'get_rope_index') and not frames)
  frames: "'video_grid_thw' in hit.text"
  none: otherwise(hit.tokens == 0, False)
title: >-
  {'A sequence has more image placeholder tokens than its images fill' if extra else 'A prompt with an image has no image
  placeholder token' if none else 'A prompt has more video placeholders than frames' if frames else 'The image placeholder tokens of a prompt do not match its images'}
explanation: >-
  {'The policy generated <|image_pad|> or <|video_pad|> in a response, which nothing forbids it, or the text of a prompt or a
  tool holds one. It strikes at a random step, and a longer prompt limit does not help.' if extra else 'The prompt lacks
  its <image> tag, the chat template or a format prompt dropped it, or truncation cut the whole image off.' if none else
  'The trainer and the engine may each have expanded the video into one placeholder a frame, or sampled its frames differently.' if
  frames else 'Truncation cut into the image tokens, the prompt has more or fewer image tags than images, or the policy itself
  generated a placeholder token that a later turn fed back.'}
keys: "[] if extra else switches.keys(job, 'lengths.prompt', 'lengths.image_pixels', 'rollout.chunked_prefill')"
priority: 1
log:
  severity: error
  signatures:
    - text: multimodal tokens to
    - text: Expected there to be
      pattern: to be \d+ (?:prompt|image|video)
    - text: Failed to apply prompt replacement
    - {text: features and image tokens do not match, pattern: 'tokens: (?P<tokens>\d+), features:? (?P<features>\d+)'}
    - {text: features and video tokens do not match, pattern: 'tokens: (?P<tokens>\d+), features:? (?P<features>\d+)'}
    - {text: get_rope_index}
    - {text: 'video_grid_thw[video_index]'}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Is it other than a truncated image?
      when: >-
        extra and crash.mentions(job, 'StopIteration', 'is not an iterator', 'is not subscriptable') if 'get_rope_index' in hit.text
        else extra or none or 'do not match' not in hit.text
fixes:
  - title: Give the engine one unexpanded placeholder for each video, and the same frames as the trainer
    safety: manual
    when: frames
  - title: Keep the policy from sampling placeholder tokens
    safety: manual
    when: extra
    steps:
      - "{'Upgrade to verl 0.9, which masks them in vLLM.' if job.runs('verl', '<0.9') else ''}"
      - Give the engine a logit_bias of -100 for the model's image_token_id and video_token_id.
      - Search the data and the tools' output for these tokens too.
  - title: Keep one whole placeholder for each image
    safety: manual
    when: not extra
    steps:
      - Check that each sample has as many <image> tags as images, and that the chat template emits them.
      - >-
        Raise the prompt length or lower max_pixels so that nothing is truncated, and filter overlong prompts.
      - verl 0.9 and later stop the policy from sampling placeholder tokens.
sources:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/model_executor/models/utils.py
  - https://github.com/verl-project/verl/pull/7038
  - https://github.com/verl-project/verl/issues/3469
  - https://github.com/verl-project/verl/issues/5024
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Attempted to assign 1369 = 1369 multimodal tokens to 1024 placeholders
  - fires: false
    framework: verl
    log: |
      Encoder cache will be initialized with a budget of 8192 tokens
  - {fires: error, framework: verl, log: "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in run\nValueError: Image features and image tokens do not match: tokens: 901, features 900\n"}
  - {fires: error, framework: easyr1, log: "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in run\nValueError: Image features and image tokens do not match: tokens: 0, features 900\n"}
  - {fires: false, framework: easyr1, log: "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in run\nValueError: Image features and image tokens do not match: tokens: 400, features 900\n"}
  - {fires: error, framework: verl, log: "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in get_rope_index\nTypeError: 'NoneType' object is not an iterator\n"}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/v/vllm/mrope.py", line 1, in get_input_positions
          video_grid_thw[video_index][0],
      IndexError: list index out of range
