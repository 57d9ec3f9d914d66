id: image-unreadable
summary: An image of the dataset is missing, damaged or of a size that the processor refuses
title: An image of the dataset is missing, damaged or of a size that the processor refuses
explanation: >-
  Images are opened only when their batch comes up. Qwen's processors need both sides of at least 28 pixels and
  an aspect ratio below 200.
keys: >-
  [name for name in ['data.image_key', 'data.image_dir', 'data.min_pixels', 'data.train_files'] if job.accepts(name)]
log:
  severity: error
  signatures:
    - {text: cannot identify image file}
    - {text: image file is truncated}
    - {text: must be larger than factor}
    - {text: absolute aspect ratio must be smaller than}
    - {text: DecompressionBombError}
    - {text: "No such file or directory: '", pattern: '(?i)\.(?:png|jpe?g|webp|mp4)'''}
    - {text: Unrecognized image input}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Set data.image_dir to the folder that the relative paths start from
    safety: manual
    when: "'No such file' in hit.text and \": '/\" not in hit.text and job.accepts('data.image_dir')"
  - title: Check every image before training
    safety: manual
    steps:
      - >-
        Open each with PIL, and drop or resize those that fail or are too small. Use absolute paths that every
        node has.
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/utils/dataset.py
  - https://github.com/huggingface/transformers/blob/v4.51.3/src/transformers/models/qwen2_vl/image_processing_qwen2_vl.py
examples:
  - fires: error
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: height:12 or width:300 must be larger than factor:28
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      FileNotFoundError: [Errno 2] No such file or directory: 'config.json'
