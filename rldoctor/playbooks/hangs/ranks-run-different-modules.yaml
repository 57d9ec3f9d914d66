id: ranks-run-different-modules
summary: "The ranks ran different parts of the model"
title: "The ranks ran different parts of the model"
explanation: >-
  FSDP needs every rank to run the same modules in the same order. A rank with text-only rows skips the vision tower,
  a MoE rank skips experts, and ranks may have different numbers of micro-batches. Nonsense counts in the message
  point at a broken GPU link instead.
priority: -1
config:
  severity: note
  title: If the data mixes text-only rows with images, this release hangs
  explanation: >-
    A rank whose micro-batch is text-only skips the vision tower, while the others wait for it in FSDP's collectives until
    NCCL times out. verl 0.6 and EasyR1 from October 2025 run the tower on a dummy image.
  steps:
    - ask: Does FSDP train a vision model on several GPUs, in a release without that guard?
      when: >-
        (((job.runs('verl', '>=0.3,<0.6') or job.runs('easyr1', '>=0.3.1,<=0.3.2')) and job.choice.stated)
        or (job.runs('easyr1') and job.choice.label == '0.3.2.dev0')) and actor.model.vision and actor.backend != 'megatron' and actor.gpus > 1
log:
  severity: error
  signatures:
    - text: "Forward order differs across ranks"
    - text: "Detected mismatch between collectives on ranks"
  steps:
    - ask: Is it the first real failure?
      when: >-
        hit.standing == 'root'
fixes:
  - title: "Make every rank run the same work"
    safety: manual
    steps:
      - >-
        Keep text-only rows and rows with images apart or add a dummy image, wrap whole layers and not single experts,
        and use fixed micro-batches.
  - {title: "Upgrade the framework", safety: manual, when: fired('config')}
  - title: "Rule out the link with NCCL_P2P_DISABLE=1"
    safety: manual
    when: fired('log')
sources:
  - https://github.com/verl-project/verl/pull/3670
  - https://github.com/pytorch/pytorch/issues/158719
  - https://github.com/meta-llama/llama-cookbook/issues/78
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 1, in update_policy
      RuntimeError: Forward order differs across ranks: rank 0 is all-gathering 1 parameters
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 1, in update_policy
      ValueError: something else
  - {fires: note, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - {fires: false, framework: verl, version: 0.6.1, set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - {fires: note, framework: easyr1, version: 0.3.2.dev0, set: {worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct}}
