id: colocated-engine-awake
summary: Colocated rollout engines keep their memory during training
frameworks: {openrlhf: ">=0.5.8", verl: ""}
priority: 1
let:
  flags: openrlhf.flags(job)
  usual: memory.with_card(job)
  crowded: otherwise(memory.gpu_verdict(usual) == 'oom' or memory.well_beyond(usual), False)
title: "The colocated engines never sleep, and keep {rollout.memory_fraction:.0%} of each GPU during training"
explanation: >-
  {'From verl 0.5 free_cache_engine=False turns the sleep of the engine off, and CUDA graphs no longer need it' if
  job.runs('verl', '>=0.5') else 'With vLLM before 0.7, free_cache_engine=False keeps the cache between rollouts' if
  job.runs('verl') else flags.spelt('train.colocate_all') + ' does not imply ' + flags.spelt('vllm.enable_sleep')}.
  The KV cache is not released, so training has only the rest.
config:
  severity: "'warning' if job.runs('openrlhf') or rollout.memory_fraction >= 0.7 or crowded else 'note'"
  steps:
    - ask: Do colocated engines stay awake on half the card or more?
      when: rollout.present and not rollout.sleeps and rollout.pool == actor.pool and rollout.memory_fraction >= 0.5
fixes:
  - title: Put the engines to sleep during training
    safety: safe
    hold: not (job.case.log and crash.failed(job))
    tradeoff: Waking them adds seconds to each step, and sleep may have been turned off to get round a crash.
    set: {rollout.sleeps: true}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/cli/train_ppo_ray.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/trainer/ray/vllm_engine.py
  - https://github.com/verl-project/verl/issues/5738
examples:
  - {fires: warning, framework: openrlhf, remove: [vllm.enable_sleep], changes: {vllm.enable_sleep: true}}
  - {fires: false, framework: openrlhf}
  - {fires: note, framework: verl, set: {actor_rollout_ref.rollout.free_cache_engine: false}}
  - fires: warning
    framework: verl
    set: {actor_rollout_ref.rollout.free_cache_engine: false, actor_rollout_ref.rollout.gpu_memory_utilization: 0.8}
  - {fires: false, framework: verl, version: 0.4.1, set: {actor_rollout_ref.rollout.free_cache_engine: false}}
  - fires: note
    framework: verl
    version: 0.3.0.post1
    set: {actor_rollout_ref.rollout.free_cache_engine: false, actor_rollout_ref.rollout.enforce_eager: false}
    log: "INFO llm_engine.py:237] Initializing an LLM engine (v0.6.3) with config\n"
    changes: {actor_rollout_ref.rollout.free_cache_engine: true, actor_rollout_ref.rollout.enforce_eager: true}
