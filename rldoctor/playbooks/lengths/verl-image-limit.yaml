id: verl-image-limit
summary: A prompt has more images than verl lets vLLM accept
frameworks: {verl: ''}
title: A prompt has more {'videos' if 'video' in hit.text else 'images'} than vLLM's limit_mm_per_prompt of {hit.limit}
explanation: >-
  The message names a flag of vLLM's server. In verl the key is actor_rollout_ref.rollout.limit_images. Images that
  tools return count too.
keys: "['actor_rollout_ref.rollout.limit_images']"
priority: 1
log:
  severity: error
  signatures:
    - text: --limit-mm-per-prompt
      pattern: image=(?P<limit>\d+)(?:.*passed (?P<images>\d+))?
    - text: image(s) may be provided
      pattern: At most (?P<limit>\d+)(?P<images>x)?
    - text: video(s) may be provided
      pattern: At most (?P<limit>\d+)(?P<images>x)?
fixes:
  - title: Raise the limit
    safety: safe
    when: "'video' not in hit.text"
    tradeoff: The engine reserves memory for that many images. Use the true maximum of your data.
    set: {cfg.actor_rollout_ref.rollout.limit_images: 'hit.images or max(hit.limit * 2, 1)'}
  - title: Pass a higher limit_mm_per_prompt to vLLM
    safety: manual
    steps: ["Where the release has them, use rollout.engine_kwargs.vllm.limit_mm_per_prompt. In older ones, add it where the engine is built."]
sources:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/multimodal/processing.py
examples:
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.limit_images: 3}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: You set image=1 (or defaulted to 1) in `--limit-mm-per-prompt`, but passed 3 image items in the same prompt.
  - fires: false
    framework: verl
    log: |
      limit_mm_per_prompt={'image': 1}
