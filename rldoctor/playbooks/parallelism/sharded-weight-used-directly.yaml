id: sharded-weight-used-directly
summary: Code used a sharded weight outside FSDP's forward pass
let:
  fused: otherwise(actor.fused_logits, False) and hit.phase != 'weight-sync'
  loading: hit.phase == 'weight-sync' or crash.passed_through(job, 'weight_loader', 'load_weights')
title: A sharded weight met an ordinary tensor{crash.during(hit.phase)}
explanation: >-
  FSDP2 gathers a weight only inside its own module's forward pass.
  {'Here one was handed to the engine ungathered, as when the weight loader does not know the names of this
  transformers version.' if loading else 'Fused or Liger kernels, tied embeddings and custom model code reach past that.'}
keys: switches.keys(job, 'actor.fused_logits', 'actor.backend')
log:
  severity: error
  signatures:
    - text: got mixed torch.Tensor and DTensor
fixes:
  - title: Turn the fused kernels off
    safety: safe
    when: fused and not loading
    tradeoff: The full logits take more GPU memory.
    set: {actor.fused_logits: false}
  - title: Turn the Liger kernels off
    safety: safe
    when: not loading and cfg.actor_rollout_ref.model.use_liger
    set: {cfg.actor_rollout_ref.model.use_liger: false}
  - title: Train with FSDP1
    safety: safe
    when: not loading and job.runs('verl') and actor.backend == 'fsdp2' and not actor.cpu_offload
    changes: "[role.change('backend', 'fsdp') for role in job.trainers if role.backend == 'fsdp2']"
  - title: "{'Install the transformers and vLLM versions that the framework pins' if loading else 'Train with fsdp in place of fsdp2, or upgrade the framework and torch'}"
    safety: manual
sources:
  - https://github.com/pytorch/pytorch/issues/156535
  - https://github.com/pytorch/pytorch/pull/171779
  - https://github.com/JIA-Lab-research/Seg-Zero/issues/105
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/a.py", line 1, in update_policy
      RuntimeError: aten.mm.default: got mixed torch.Tensor and DTensor, need to convert
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/a.py", line 1, in fit
      RuntimeError: a DTensor
