id: fsdp-on-one-gpu
summary: On a single GPU FSDP does not shard, and code that expects shards fails
frameworks: {easyr1: "", verl: ""}
let:
  writeback: fired('log') and 'writeback' in hit.text
title: On a single GPU, FSDP does not shard, and {'cannot keep the original parameters' if writeback else 'the weight sync gets no DTensors'}
explanation: >-
  With one GPU it falls back to NO_SHARD.
  {'That fails with use_orig_params, which a frozen vision tower turns on.' if writeback else
  'verl 0.2 then forces load_format to dummy_hf, and has that loader only for vLLM 0.6.3 and older.' if 'load_format' in otherwise(hit.text, '')
  else 'Its state dict then holds plain tensors, and early releases call full_tensor() on each.'}
keys: "[key(cluster.gpus_per_node)]"
priority: 1
config:
  severity: warning
  steps:
    - ask: Does one of the first builds of EasyR1 run on one GPU?
      when: job.runs('easyr1') and job.version in ('0.2.0.dev0', '0.2.0.dev1') and actor.gpus == 1
log:
  severity: error
  signatures:
    - {text: "'Tensor' object has no attribute 'full_tensor'"}
    - {text: load_format hf not implemented}
    - {text: Cannot writeback when the parameter shape changes}
  steps:
    - ask: Does the actor have one GPU?
      when: otherwise(actor.gpus == 1, 'writeback' not in hit.text)
fixes:
  - title: Train on two GPUs
    safety: safe
    hold: true
    tradeoff: The node must have them.
    set: {cluster.gpus_per_node: 2}
  - title: Train the vision tower too
    safety: changes-training
    when: writeback and cfg.worker.actor.model.freeze_vision_tower
    set: {cfg.worker.actor.model.freeze_vision_tower: false}
  - title: Upgrade the framework, or use two GPUs or more
    safety: manual
    when: not writeback
    steps: ["In a fork, call full_tensor() only where the world size is above 1, as EasyR1 does from March 2025."]
sources: ["https://github.com/verl-project/verl/issues/413", "https://github.com/hiyouga/EasyR1/commit/178d460", "https://github.com/pytorch/pytorch/issues/151223"]
examples:
  - fires: error
    framework: easyr1
    set: &one {trainer.n_gpus_per_node: 1, worker.rollout.tensor_parallel_size: 1}
    log: &plain "AttributeError: 'Tensor' object has no attribute 'full_tensor'\n"
    changes: {trainer.n_gpus_per_node: 2}
  - {fires: error, framework: easyr1, set: *one, log: "RuntimeError: Cannot writeback when the parameter shape changes\n"}
  - {fires: false, framework: easyr1, log: *plain}
  - {fires: false, framework: easyr1, set: *one}
  - {fires: error, framework: verl, base: none, log: "NotImplementedError: load_format hf not implemented\n"}
