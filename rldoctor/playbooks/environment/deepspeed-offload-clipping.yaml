id: deepspeed-offload-clipping
summary: DeepSpeed 0.14.2 cannot clip the gradients of an optimizer that is offloaded under ZeRO-3
frameworks: {openrlhf: ""}
let:
  flags: openrlhf.flags(job)
title: "This DeepSpeed version cannot clip gradients with {flags.spelt('ds.adam_offload')} under ZeRO-3"
explanation: It scales the gradients on the CPU by a norm that is on the GPU. That is a regression of DeepSpeed 0.14.2.
keys: "[flags.key('ds.adam_offload')]"
log:
  severity: error
  signatures:
    - {text: Expected all tensors to be on the same device, pattern: cpu}
  steps:
    - ask: Did gradient clipping fail on it?
      when: hit.standing == 'root' and crash.passed_through(job, 'unscale_and_clip_grads')
fixes:
  - {title: Install the DeepSpeed version that the release pins, safety: manual, steps: ["0.14.0 works."]}
  - {title: Keep the optimizer on the GPUs, safety: safe, hold: true, tradeoff: Its state takes GPU memory., set: {actor.cpu_optimizer: false}}
sources: ["https://github.com/deepspeedai/DeepSpeed/issues/5469"]
examples:
  - fires: error
    framework: openrlhf
    base: ppo
    version: "0.3.0"
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/deepspeed/runtime/zero/stage3.py", line 2117, in unscale_and_clip_grads
      RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!
  - fires: false
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/workspace/reward.py", line 7, in score
      RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!
