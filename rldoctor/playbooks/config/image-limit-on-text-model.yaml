id: image-limit-on-text-model
summary: An image limit is set for a model that vLLM takes as text-only
title: limit_images is set, but vLLM does not see a multimodal model
explanation: >-
  vLLM accepts limit_mm_per_prompt only for vision models. Either the model is text-only, or this vLLM version is
  too old to know it.
keys: switches.keys(job, 'lengths.images')
priority: 1
config:
  severity: warning
  stops_at: start-up
  steps:
    - ask: Does the release pass an image limit to vLLM whatever the model?
      when: (job.runs('verl', '>=0.4,<0.6') or job.runs('easyr1', '<0.3.1')) and lengths.images and rollout.backend == 'vllm'
    - ask: Is the model text-only?
      when: not actor.model.vision
log:
  severity: error
  signatures:
    - text: '`limit_mm_per_prompt` is only supported for'
fixes:
  - title: Remove the image limit
    safety: safe
    when: job.runs('easyr1')
    set: {cfg.worker.rollout.limit_images: 0}
  - title: Remove limit_images, or upgrade vLLM for a vision model
    safety: manual
sources:
  - https://github.com/hiyouga/EasyR1/blob/v0.3.0/verl/workers/rollout/vllm_rollout_spmd.py
  - https://github.com/verl-project/verl/blob/v0.5.0/verl/workers/rollout/vllm_rollout/vllm_rollout_spmd.py
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/config.py
examples:
  - fires: error
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: `limit_mm_per_prompt` is only supported for multimodal models.
  - fires: false
    framework: easyr1
    log: |
      limit_mm_per_prompt=None
  - {fires: warning, framework: easyr1, version: 0.3.0, base: march, set: {worker.rollout.limit_images: 2}, changes: {worker.rollout.limit_images: 0}}
  - {fires: warning, framework: verl, version: 0.4.1, set: {actor_rollout_ref.rollout.limit_images: 2}}
  - {fires: false, framework: easyr1, set: {worker.rollout.limit_images: 2}}
  - {fires: false, framework: verl, version: 0.4.1, set: {actor_rollout_ref.rollout.limit_images: 2, actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct}}
