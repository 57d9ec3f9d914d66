id: lora-sync-gathers-model
summary: With LoRA, verl gathers the whole base model on every GPU to pick out the adapter
frameworks: {verl: ">=0.4"}
priority: 2
supersedes: [gpu-oom-weight-sync, gpu-oom-shared-card]
let:
  whole: actor.model.parameters * (4 if actor.weights_dtype == 'fp32' else 2) / 2**30
  card: otherwise(hardware.gpu_gib, 80)
  beside: whole / actor.gpus + actor.model.parameters * 2 / rollout.tp / 2**30 * job.runs('verl', '>=0.7')
  dummy: "'dummy' in otherwise(cfg.actor_rollout_ref.rollout.load_format, 'dummy')"
title: The LoRA weight sync gathers the whole base model on each GPU, which runs out of memory
explanation: >-
  Without layered_summon, FSDP's summon_full_params unshards every weight at once, in the stored type (fp32 by default),
  only to read the adapter. More GPUs do not make that copy smaller, nor does any batch size.
keys: "['actor_rollout_ref.rollout.layered_summon', 'actor_rollout_ref.rollout.load_format']"
config:
  severity: "'error' if whole > otherwise(hardware.gpu_gib, whole) else 'warning'"
  steps:
    - ask: Is a LoRA adapter gathered all at once from FSDP1's shards?
      when: >-
        actor.lora_rank > 0 and actor.backend == 'fsdp' and actor.gpus > 1 and rollout.backend == 'vllm'
        and not cfg.actor_rollout_ref.rollout.layered_summon and not otherwise(cfg.actor_rollout_ref.model.lora.merge, False)
    - ask: Is the whole model too much for the card, or for 80 GB if none is named?
      when: whole + beside > card and not memory.has_run(job)
      shows: "{whole:.0f} GiB in {actor.weights_dtype}, on a card of {card:.0f} GiB"
log:
  severity: error
  signatures:
    - {text: out of memory}
  steps:
    - ask: Did it run out while it gathered the weights for the adapter?
      when: gpu_oom.read_oom(job, hit).inside('collect_lora_params') and not crash.passed_through(job, 'layered_summon_lora')
fixes:
  - title: Gather the adapter layer by layer, and let the engine load the base model itself
    safety: safe
    hold: not fired('log') and hardware.find('gpu_gib') is None
    when: dummy
    set: {cfg.actor_rollout_ref.rollout.layered_summon: true, cfg.actor_rollout_ref.rollout.load_format: "'safetensors'"}
  - title: Gather the adapter layer by layer
    safety: safe
    hold: not fired('log') and hardware.find('gpu_gib') is None
    when: not dummy
    set: {cfg.actor_rollout_ref.rollout.layered_summon: true}
  - title: Store the frozen weights in bf16
    safety: changes-training
    tradeoff: The gathered copy halves, and its numbers are less exact.
    changes: memory.in_bf16(actor)
sources:
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/fsdp_utils.py
  - https://github.com/verl-project/verl/issues/1849
examples:
  - fires: warning
    framework: verl
    version: 0.5.0
    set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.path: Qwen/Qwen2.5-32B-Instruct}
    changes: {actor_rollout_ref.rollout.layered_summon: true, actor_rollout_ref.rollout.load_format: safetensors}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in rollout_mode
        File "/w/verl/utils/fsdp_utils.py", line 100, in collect_lora_params
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.27 GiB.
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32}}
