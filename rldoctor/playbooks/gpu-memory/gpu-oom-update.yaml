id: gpu-oom-update
summary: A GPU ran out of memory in the update
priority: -1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb, long-micro-batches]
follows: [colocated-on-one-gpu, colocated-server-stays-awake]
let:
  oom: gpu_oom.read_oom(job, hit)
  fault: oom_releases.known(job, oom)
  cause: oom_causes.of_pass(job, oom)
  state: cause.name == 'state'
title: "The {oom.device} ran out of memory in the {oom.role}'s update{oom.request}"
explanation: "{oom_releases.explained(fault, cause.explanation)}"
keys: oom_releases.blamed(fault, cause.keys)
log:
  severity: error
  signatures:
    - {text: out of memory}
    - {text: _STATUS_ALLOC_FAILED}
    - {text: OutOfMemoryError}
    - {text: Failed to CUDA calloc}
    - {text: HSA_STATUS_ERROR_OUT_OF_RESOURCES}
    - {text: Memory_Allocation_Failure}
    - {text: aclrtMallocPhysical}
  steps:
    - ask: Did it run out in the update?
      when: oom.kind == 'update'
      shows: "{gpu_oom.predicted(job, oom)}"
fixes:
  - title: "Upgrade to {fault.framework} {fault.mended_in} or later"
    safety: manual
    when: bool(fault and fault.shown)
  - title: "{fault.detour.title}"
    safety: changes-training
    when: bool(fault and fault.detour)
    tradeoff: "{fault.detour.tradeoff}"
    changes: oom_releases.avoiding(job, fault)
  - title: Shard the weights too, with ZeRO stage 3
    safety: safe
    when: cause.name == 'copies'
    tradeoff: Weights are gathered over the network for each layer.
    set: {actor.zero_stage: 3}
  - title: Give each model GPUs of its own, with train_ppo_ray
    safety: manual
    when: cause.name == 'copies' and job.runs('openrlhf') and critic.present and critic.pool == actor.pool and not critic.own_process
    steps: ["openrlhf.cli.train_ppo keeps the actor, critic, reference and reward model on every GPU."]
  - title: Replace eager attention with a fused kernel
    safety: safe
    when: cause.name == 'attention'
    changes: memory.without_eager_attention(oom.role)
  - title: "{plan.title}"
    safety: safe
    when: gpu_oom.foreseen(job, oom)
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "gpu_oom.plans(job, oom)"}
    changes: plan.changes
  - title: Let the rollout engine sleep while the trainer runs
    safety: safe
    when: rollout.pool == oom.role.pool and not rollout.sleeps
    tradeoff: Waking it adds seconds to each step.
    set: {rollout.sleeps: true}
  - title: "Lower the engine's share of the card to {share}"
    safety: safe
    when: rollout.pool == oom.role.pool and not rollout.sleeps
    tradeoff: The KV cache is smaller, so fewer sequences decode at once.
    choose: {share: "gpu_oom.lower_shares(job, oom.asked)"}
    set: {rollout.memory_fraction: share}
  - title: Turn on gradient checkpointing
    safety: safe
    when: not state and otherwise(not oom.role.gradient_checkpointing, False)
    tradeoff: The update takes about a third longer.
    set: {oom.role.gradient_checkpointing: true}
  - title: Recompute activations, if Megatron does not yet
    safety: manual
    when: not state and job.given.incomplete and gpu_oom.on_megatron(job) and otherwise(oom.role.gradient_checkpointing, None) is None
    steps: ["Turn on {key(oom.role.gradient_checkpointing)}{': set it to full, recompute_method to uniform and recompute_num_layers to 1' if job.runs('verl', '>=0.5') else ''}."]
  - title: "Lower the update's micro-batch to {size}"
    safety: safe
    when: not state and otherwise(not oom.role.update.token_budget, True)
    tradeoff: The pass runs in more pieces, with the same result.
    choose: {size: "gpu_oom.smaller(oom.role.update, oom)"}
    set: {oom.role.update.micro_batch: size}
  - title: Cut micro-batches by tokens, as this verl puts all rollout.n samples of a prompt into one
    safety: safe
    when: not state and gpu_oom.by_tokens(oom.role.update)
    tradeoff: The pass runs in more pieces.
    changes: gpu_oom.by_tokens(oom.role.update)
  - title: "Lower the update's token budget to {size}"
    safety: safe
    when: not state and otherwise(bool(oom.role.update.token_budget), True)
    tradeoff: The pass runs in more pieces, with the same result.
    choose: {size: "gpu_oom.smaller(oom.role.update, oom)"}
    set: {oom.role.update.token_budget: size}
  - title: Do not compute the entropy, which a coefficient of 0 only logs
    safety: safe
    when: not state and job.runs('openrlhf') and oom.role.update.entropy and algorithm.entropy_coefficient == 0
    tradeoff: The entropy is no longer logged.
    changes: openrlhf.flags(job).set('actor.entropy_coef', None)
  - title: "Scale images down to {pixels} pixels"
    safety: changes-training
    when: cause.name == 'images' and otherwise((lengths.image_pixels or 0) > 2**19, True)
    tradeoff: The model sees less detail.
    choose: {pixels: "[min(2**20, lengths.image_pixels // 2)]"}
    set: {lengths.image_pixels: pixels}
  - title: Offload the other roles while this one runs
    safety: safe
    when: gpu_oom.resident_roles(job, oom.role)
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job, oom.role)
  - title: Remove the padding from micro-batches
    safety: safe
    when: not state and not oom.role.packed and not otherwise(oom.role.model.linear, None)
    set: {oom.role.packed: true}
  - title: Shard the weights too, with ZeRO stage 3
    safety: safe
    when: oom.role.backend == 'deepspeed' and otherwise(actor.zero_stage < 3, state)
    tradeoff: Weights are gathered over the network for each layer.
    set: {actor.zero_stage: 3}
  - title: Shard over all GPUs
    safety: safe
    when: bool(oom.role.shard_size)
    tradeoff: Weights are gathered from more GPUs.
    set: {oom.role.shard_size: null}
  - title: Turn off the engine's CUDA graphs, which stay on the card while it sleeps
    safety: safe
    when: not state and oom.is_small and rollout.present and rollout.pool == oom.role.pool and rollout.backend == 'vllm' and not rollout.eager
    tradeoff: Decoding is slower.
    set: {rollout.eager: true}
  - title: Recompute the entropy in the backward pass
    safety: safe
    when: job.runs('verl') and oom.inside('entropy_from_logits') and oom.role.packed and not gpu_oom.on_megatron(job)
    tradeoff: The entropy is computed twice.
    set: {cfg.actor_rollout_ref.actor.entropy_checkpointing: true}
  - &split
    title: Split each sequence over more GPUs
    safety: safe
    when: not state and oom.role.sp == 1
    tradeoff: Each attention layer exchanges tokens between GPUs.
    choose: {split: "gpu_oom.split_sequences(job, oom.batch_pass)"}
    changes: split
  - title: Compute log-probs with the fused head, which never holds all logits
    safety: safe
    when: not state and oom.role.name in ('actor', 'ref') and not oom.role.fused_logits
    tradeoff: The model must support the fused kernels.
    set: {oom.role.fused_logits: true}
  - {<<: *split, when: not state}
  - title: Split the model over more GPUs
    safety: safe
    tradeoff: Each layer waits for more GPUs.
    choose: {split: "gpu_oom.wider(job, oom.role, 'ep', 'tp', 'pp')"}
    changes: split
  - title: Offload saved activations to the host
    safety: safe
    when: not state and not oom.role.offload_activations
    tradeoff: They cross to host RAM and back.
    set: {oom.role.offload_activations: true}
  - title: Keep the optimizer on the CPU
    safety: safe
    when: otherwise(not oom.role.cpu_optimizer, state)
    tradeoff: Its state moves to host RAM, and its step is slower.
    set: {oom.role.cpu_optimizer: true}
  - title: Store the weights in bf16
    safety: changes-training
    when: state
    tradeoff: The model state halves, and its numbers are less exact.
    changes: memory.in_bf16(oom.role)
  - title: Keep weights and optimizer state on the host, and copy layers in as needed
    safety: safe
    when: otherwise(not oom.role.cpu_offload, state and job.runs('verl') and not gpu_oom.on_megatron(job))
    tradeoff: It takes host RAM, and each pass is much slower.
    set: {oom.role.cpu_offload: true}
  - title: Offload the other roles while this one runs
    safety: safe
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job, oom.role)
  - title: Split the model over more GPUs, with Megatron's parallel sizes
    safety: manual
    when: job.given.incomplete and gpu_oom.on_megatron(job)
    steps: ["Raise one of {switches.keys(job, 'actor.tp', 'actor.pp', 'actor.ep')}; the last is for a MoE model."]
  - title: Run it on more GPUs
    safety: manual
    steps: ["Raise {otherwise(memory.gpu_keys(job), '') or 'the GPU count'}. rldoctor fit says how many would do."]
  - title: Halve the longest response
    safety: changes-training
    when: not state and (lengths.response or 0) >= 2048
    tradeoff: Longer responses are cut off.
    set: {lengths.response: lengths.response // 2}
  - title: "Upgrade to {fault.framework} {fault.mended_in} or later"
    safety: manual
    when: bool(fault)
sources:
  - https://github.com/verl-project/verl/blob/main/docs/perf/perf_tuning.rst
  - https://github.com/areal-project/AReaL/blob/main/docs/en/best_practices/handling_oom.md
examples:
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 2}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.actor.fsdp_config.offload_policy: true}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
        File "/v/site-packages/torch/optim/adam.py", line 100, in _init_group
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 130.00 MiB. GPU 0 has a total capacity of 79.11 GiB of which 20.00 MiB is free. Including non-PyTorch memory, this process has 79.00 GiB memory in use. Of the allocated memory 77.00 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: mindspeed_rl
    log: |
      Traceback (most recent call last):
        File "/w/mindspeed_rl/workers/actor_hybrid_worker.py", line 100, in update_actor
      RuntimeError: NPU out of memory. Tried to allocate 4.64 GiB (NPU 0; 60.97 GiB total capacity; 55.10 GiB already allocated; 55.10 GiB current active; 1.20 GiB free; 57.65 GiB reserved in total by PyTorch)
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in compute_log_prob
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free. Including non-PyTorch memory, this process has 75.00 GiB memory in use. Of the allocated memory 71.20 GiB is allocated by PyTorch, and 1.10 GiB is reserved by PyTorch but unallocated.
  - fires: error
    framework: easyr1
    log: |
      (Runner pid=7) Update policy
      (WorkerDict pid=9) Callback: Queue 0x7e Aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources. Code: 0x1008 Available Free mem : 0 MB
  - fires: error
    framework: openrlhf
    set: {actor.model_name_or_path: Qwen/Qwen2.5-32B-Instruct, ds.zero_stage: 2, ds.adam_offload: true, train.colocate_all: false, train.micro_batch_size: 2}
    changes: {ds.zero_stage: 3}
    log: |
      Traceback (most recent call last):
        File "/w/openrlhf/trainer/ray/ppo_actor.py", line 100, in ppo_train
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.40 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: easyr1
    set: {trainer.n_gpus_per_node: 2}
    changes: {worker.actor.fsdp.torch_dtype: bf16, worker.actor.optim.strategy: adamw_bf16}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/torch/optim/adamw.py", line 100, in _init_group
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 0.40 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1, data.max_response_length: 16384}
    changes: {actor_rollout_ref.actor.ulysses_sequence_parallel_size: 2}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 12.70 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1}
    changes: {actor_rollout_ref.rollout.enforce_eager: true}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.20 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.override_config.attn_implementation: eager, actor_rollout_ref.model.use_remove_padding: false}
    changes: {actor_rollout_ref.model.override_config.attn_implementation: sdpa}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
        File "/w/transformers/models/qwen2/modeling_qwen2.py", line 100, in eager_attention_forward
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 7.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: openrlhf
    base: flat
    version: 0.5.7
    remove: [flash_attn, packing_samples]
    changes: {flash_attn: true}
    log: |
      Traceback (most recent call last):
        File "/w/openrlhf/trainer/ppo_trainer.py", line 100, in ppo_train
        File "/w/transformers/models/qwen2/modeling_qwen2.py", line 100, in forward
          attn_weights = softmax(attn_weights)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 8.80 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
      torch.OutOfMemoryError: Allocation on device
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 100, in update_actor
      ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.
  - fires: error
    framework: verl
    set: {actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1, actor_rollout_ref.actor.entropy_coeff: 0.001}
    changes: {actor_rollout_ref.actor.entropy_checkpointing: true}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/engine_workers.py", line 100, in update_actor
        File "/w/verl/utils/torch_functional.py", line 100, in entropy_from_logits
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 12.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: openrlhf
    base: flat
    version: 0.5.7
    set: {zero_stage: 2, pretrain: Qwen/Qwen2.5-14B-Instruct, colocate_actor_ref: true, adam_offload: true, gradient_checkpointing: true}
    changes: {zero_stage: 3}
    log: |
      Traceback (most recent call last):
        File "/w/openrlhf/trainer/ppo_trainer.py", line 100, in ppo_train
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.90 GiB. GPU 0 has a total capacity of 79.11 GiB of which 0.20 GiB is free.
  - fires: error
    framework: verl
    version: "0.1+20250126"
    script: |
      python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo actor_rollout_ref.model.path=Qwen/Qwen2.5-7B \
        actor_rollout_ref.model.use_remove_padding=True actor_rollout_ref.model.enable_gradient_checkpointing=True \
        actor_rollout_ref.rollout.n=32 actor_rollout_ref.actor.ppo_micro_batch_size=8 data.max_response_length=2048
    changes: {actor_rollout_ref.actor.use_dynamic_bsz: true, actor_rollout_ref.actor.ppo_max_token_len_per_gpu: 10240}
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/actor/dp_actor.py", line 100, in update_policy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 19.27 GiB. GPU 0 has a total capacity of 79.11 GiB of which 4.10 GiB is free.
  - fires: error
    framework: openrlhf
    set: {actor.entropy_coef: 0, train.micro_batch_size: 1}
    changes: {actor.entropy_coef: null}
    log: |
      Traceback (most recent call last):
        File "/openrlhf/openrlhf/trainer/ray/ppo_actor.py", line 210, in training_step
        File "/openrlhf/openrlhf/models/utils.py", line 170, in compute_entropy
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.70 GiB. GPU 0 has a total capacity of 79.15 GiB of which 1.15 GiB is free.
