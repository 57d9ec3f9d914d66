id: pixels-on-gpu
summary: EasyR1 0.3.1 keeps the pixel values of every sample of a step on the GPUs
frameworks: {easyr1: ">=0.3.1"}
let:
  affected: job.version == '0.3.1' or job.choice.label == '0.3.2.dev0'
  gib: easyr1.pixels_gib(job)
  cut: "[n for n in (2, 4, 8, 16) if gib / n <= 16 or n == 16][0]"
title: "The pixel values of all {batch.samples // actor.gpus} samples of a worker stay on its GPU: about {gib:.0f} GiB for images of usual size"
explanation: >-
  From June to August 2025 each worker processes the images of its whole share of the rollout at once, again for every
  sample of a prompt, and keeps them on the card until the next step. No micro-batch size changes that.
keys: switches.keys(job, 'batch.prompts', 'batch.samples_per_prompt', 'lengths.image_pixels')
priority: 2
supersedes: [gpu-oom-log-prob, gpu-oom-update, gpu-oom]
config:
  severity: "'warning' if gib >= 40 else 'note'"
  steps:
    - ask: Does a build of that time train a vision model, with no log to go by?
      when: affected and not job.case.log and actor.model.vision
    - ask: Would the images take much of a card?
      when: gib >= 32
log:
  severity: error
  title: The GPU ran out of memory as the pixel values of a whole rollout batch were moved to it
  signatures:
    - {text: CUDA out of memory}
  steps:
    - ask: Was it while they were moved, or with much of the card taken by them?
      when: >-
        crash.explains(job, hit) and (crash.passed_through(job, '_process_multi_modal_inputs')
        or otherwise(affected and actor.model.vision and gib >= 40 and hit.phase != 'start-up', False))
fixes:
  - title: Upgrade EasyR1 to 0.3.2, which moves images with their micro-batch
    safety: manual
  - title: Take {batch.prompts // cut} prompts a step
    safety: changes-training
    tradeoff: Each step learns from fewer samples.
    changes: datasets.with_batch(job, batch.prompts // cut)
  - title: Scale images down to {min(lengths.image_pixels, 1048576) // cut} pixels
    safety: changes-training
    tradeoff: The model sees less detail.
    set: {lengths.image_pixels: "min(lengths.image_pixels, 1048576) // cut"}
sources:
  - https://github.com/hiyouga/EasyR1/blob/v0.3.1/verl/workers/fsdp_workers.py
  - https://github.com/hiyouga/EasyR1/commit/dfedb90
examples:
  - {fires: warning, framework: easyr1, version: 0.3.1, set: &many {worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct, worker.rollout.n: 32}}
  - {fires: false, framework: easyr1, version: 0.3.2, set: *many}
  - {fires: false, framework: easyr1, version: 0.3.1, set: {worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - fires: error
    framework: easyr1
    version: 0.3.1
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 40, in _process_multi_modal_inputs
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 96.00 MiB.
