id: image-count-limit
summary: A prompt holds more images than the rollout engine was started for
frameworks: {easyr1: "", openrlhf: ">=0.10"}
title: "A prompt holds more images than the engine's limit of {hit.limit}"
explanation: >-
  {otherwise(key(lengths.images), 'worker.rollout.limit_images')} must be the largest number of images in any prompt.
  At 0, vLLM's own default applies, which is one image in older versions.
priority: 2
log:
  severity: error
  signatures:
    - {text: "--limit-mm-per-prompt", pattern: 'image=(?P<limit>\d+)(?:.*passed (?P<images>\d+))?'}
    - {text: "image(s) may be provided", pattern: 'At most (?P<limit>\d+)'}
fixes:
  - title: Raise the limit
    safety: safe
    tradeoff: The engine reserves memory for that many images. Use the true maximum of your data.
    set: {lengths.images: "otherwise(hit.images, None) or hit.limit * 2"}
  - {title: Set the limit to the most images in any prompt, safety: manual, when: not lengths.images}
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/workers/rollout/vllm_rollout_spmd.py
examples:
  - fires: error
    framework: easyr1
    changes: {worker.rollout.limit_images: 3}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: You set image=1 (or defaulted to 1) in `--limit-mm-per-prompt`, but passed 3 image items in the same prompt.
  - {fires: false, framework: easyr1, log: "Sampling params: {'max_tokens': 2048}.\n"}
