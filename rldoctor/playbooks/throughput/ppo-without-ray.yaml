id: ppo-without-ray
summary: OpenRLHF's PPO without Ray keeps every model on every GPU, and generates with transformers
frameworks: {openrlhf: "<0.6.2"}
let:
  whole: openrlhf.whole_models(job)
title: >-
  {f'Without Ray, every GPU holds {len(whole)} whole models, as ZeRO stage {actor.zero_stage} shards no weights' if whole
  else 'Without Ray, transformers generates under ZeRO-3, which is extremely slow'}
explanation: >-
  {'train_ppo loads all roles into each process, so more GPUs do not help against an out-of-memory error. It also generates without vLLM, which is slow.'
  if whole else 'Every layer is gathered from all GPUs for each generated token, and ranks whose responses end early leave the others waiting.'}
keys: "['zero_stage']"
priority: -1
config:
  severity: "'note' if whole else 'warning'"
  steps:
    - ask: Does it run without Ray?
      when: not openrlhf.uses_ray(job)
    - ask: Does it shard over several GPUs while it generates, or hold models of several billion parameters whole?
      when: otherwise(actor.model.parameters > 3e9, False) if whole else otherwise(actor.gpus > 1, True)
fixes:
  - title: Move to train_ppo_ray with vLLM engines
    safety: manual
    steps: ["It gives each role GPUs of its own, generates with vLLM, and works with --zero_stage 3."]
  - {title: Use ZeRO stage 2, safety: safe, when: not whole, hold: true, tradeoff: Every GPU then holds all the models whole., set: {actor.zero_stage: 2}}
sources: ["https://github.com/OpenRLHF/OpenRLHF/issues/653", "https://github.com/OpenRLHF/OpenRLHF/issues/519"]
examples:
  - fires: note
    framework: openrlhf
    version: 0.5.0
    script: deepspeed --module openrlhf.cli.train_ppo --pretrain Qwen/Qwen2.5-7B --reward_pretrain /models/rm --bf16 --prompt_data d
  - fires: warning
    framework: openrlhf
    version: 0.5.0
    script: deepspeed --module openrlhf.cli.train_ppo --pretrain Qwen/Qwen2.5-1.5B --reward_pretrain /models/rm --bf16 --prompt_data d --zero_stage 3
  - fires: false
    framework: openrlhf
    version: 0.5.0
    script: deepspeed --module openrlhf.cli.train_ppo --pretrain Qwen/Qwen2.5-1.5B --reward_pretrain /models/rm --bf16 --prompt_data d
  - {fires: false, framework: openrlhf, base: ppo, version: 0.5.0}
