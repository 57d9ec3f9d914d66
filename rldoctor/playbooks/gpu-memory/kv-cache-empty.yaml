id: kv-cache-empty
summary: The rollout engine's share of the card leaves nothing for the KV cache
priority: 1
supersedes: [gpu-fit, gpu-tight, gpu-beyond-80gb]
title: The rollout engine's share of the card leaves no memory for the KV cache
explanation: >-
  The share (gpu_memory_utilization or mem_fraction_static) must cover the engine's weights and working memory first.
  A larger tensor parallel size leaves fewer weights on each GPU. SGLang, vLLM before 0.9.1 and its NPU port also
  lose part of the share to the trainer's weights on the same card. No batch size or length changes this.
keys: switches.keys(job, 'rollout.memory_fraction', 'rollout.tp')
log:
  severity: error
  signatures:
    - {text: No available memory for the cache blocks}
    - {text: Not enough memory. Please try to increase}
    - {text: leave no GPU memory for the KV cache, pattern: 'above (?P<least>0\.\d+)|$'}
  steps:
    - ask: What does the engine need before its KV cache?
      when: true
      shows: "{gpu_oom.engine_needs(job)}"
fixes:
  - title: "{plan.title}"
    safety: safe
    when: memory.estimate(job).gpu_peak.low > hardware.gpu_gib
    tradeoff: "{plan.tradeoff}"
    choose: {plan: "[each for each in memory.plans(job) if each.safe]"}
    changes: plan.changes
  - title: "Spread each engine over {size} GPUs"
    safety: safe
    when: gpu_oom.engine_is_heavy(job)
    tradeoff: There are fewer, wider engines.
    choose: {size: gpu_oom.wider_engines(job)}
    set: {rollout.tp: size}
  - title: "Raise the engine's share of the card to {share}"
    safety: safe
    tradeoff: Less is left for what the trainer keeps on the card during rollout.
    choose: {share: "gpu_oom.higher_shares(job, None, otherwise(hit.least, 0) or 0)"}
    set: {rollout.memory_fraction: share}
  - title: Offload the trainer's weights and optimizer state while the engine runs
    safety: safe
    tradeoff: It takes host RAM, and seconds of each step.
    changes: gpu_oom.offloads(job)
  - title: "Spread each engine over {size} GPUs"
    safety: safe
    tradeoff: There are fewer, wider engines.
    choose: {size: gpu_oom.wider_engines(job)}
    set: {rollout.tp: size}
  - title: Give the engine more GPUs, or free the card of other processes
    safety: manual
sources:
  - https://github.com/vllm-project/vllm/issues/2248
  - https://github.com/sgl-project/sglang/issues/4330
examples:
  - fires: error
    framework: verl
    set: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.2}
    changes: {actor_rollout_ref.rollout.gpu_memory_utilization: 0.4}
    log: "ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.\n"
  - fires: error
    framework: areal
    set: {sglang.mem_fraction_static: 0.1}
    changes: {sglang.mem_fraction_static: 0.55}
    log: "ValueError: Loaded weights leave no GPU memory for the KV cache under --mem-fraction-static=0.1. Raise --mem-fraction-static above 0.446\n"
  - fires: error
    framework: verl
    base: none
    log: "RuntimeError: Not enough memory. Please try to increase --mem-fraction-static.\n"
  - fires: false
    framework: verl
    log: "INFO Available KV cache memory: 31.20 GiB\n"
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-32B-Instruct, trainer.nnodes: 4, actor_rollout_ref.rollout.tensor_model_parallel_size: 1}
    changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 2}
    log: "ValueError: No available memory for the cache blocks.\n"
