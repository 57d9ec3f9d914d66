id: validation-in-one-batch
summary: A whole validation set of images is loaded at once
frameworks: {easyr1: ">=0.3", verl: ">=0.4"}
let:
  relief: host_relief.smaller_validation(job)
title: "data.val_batch_size is {cfg.data.val_batch_size or 'unset'}, so all validation images are held in RAM at once"
explanation: The whole set is decoded as one batch, and copied on its way to the workers. A large one exhausts host RAM.
config:
  severity: note
  steps:
    - ask: Is validation one batch, in verl on a node with at most 512 GiB of RAM?
      when: >-
        cfg.data.val_batch_size == -1 if job.runs('easyr1')
        else cfg.data.val_batch_size is None and otherwise(hardware.host_ram_gib <= 512, False) and not memory.has_run(job)
    - ask: Does the model take images?
      when: actor.model.vision
      shows: "val_batch_size {cfg.data.val_batch_size}"
fixes:
  - {title: "{relief.title}", safety: safe, changes: relief.changes}
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/trainer/data_loader.py
  - https://github.com/verl-project/verl/pull/986
examples:
  - {fires: note, framework: easyr1, set: {worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - {fires: false, framework: easyr1}
  - {fires: note, framework: verl, set: &images {actor_rollout_ref.model.path: Qwen/Qwen2.5-VL-7B-Instruct}, options: {host_ram: 512}, changes: {data.val_batch_size: 128}}
  - {fires: false, framework: verl, set: *images, options: {host_ram: 2048}}
