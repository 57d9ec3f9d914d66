id: validation-in-one-batch
summary: EasyR1 loads a whole validation set of images at once
frameworks: {easyr1: ">=0.3"}
let:
  relief: host_relief.smaller_validation(job)
title: "data.val_batch_size is -1, so all validation images are held in RAM at once"
explanation: The whole set is decoded as one batch, and copied on its way to the workers. A large one exhausts host RAM.
config:
  severity: note
  steps:
    - ask: Is validation one batch?
      when: cfg.data.val_batch_size == -1
    - ask: Does the model take images?
      when: actor.model.vision
      shows: "val_batch_size {cfg.data.val_batch_size}"
fixes:
  - {title: "{relief.title}", safety: safe, changes: relief.changes}
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/trainer/data_loader.py
examples:
  - {fires: note, framework: easyr1, set: {worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - {fires: false, framework: easyr1}
