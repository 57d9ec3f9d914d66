id: engine-lora-rank
summary: vLLM does not serve a LoRA adapter of this rank
frameworks: {verl: '', areal: '', trinity: '', easyr1: '>=0.3.3'}
let:
  ranks: "[8, 16, 32, 64, 128, 256] + ([320, 512] if job.runs('easyr1') else [])"
title: vLLM does not accept this LoRA rank
explanation: >-
  max_lora_rank must be one of a few sizes, such as 8, 16, 32, 64, 128 or 256, and no smaller than the adapter's rank.
keys: switches.keys(job, 'actor.lora_rank')
priority: 1
config:
  severity: "'error' if job.runs('verl') and job.choice.stated else 'warning'"
  stops_at: start-up
  title: "{key(actor.lora_rank)} must be one of {ranks}"
  steps:
    - ask: Does the release give vLLM the rank without rounding it?
      when: job.runs('easyr1') or job.runs('verl', '>=0.4,<0.6.1')
    - ask: Is it a rank that no vLLM takes?
      when: actor.lora_rank > (1 if job.runs('easyr1') else 0) and actor.lora_rank not in ranks + [320, 512]
      shows: "The rank is {actor.lora_rank}"
    - ask: Does vLLM load the adapter?
      when: >-
        job.runs('easyr1') or rollout.backend == 'vllm' and actor.backend != 'megatron'
        and cfg.actor_rollout_ref.rollout.mode == 'sync'
log:
  severity: error
  signatures:
    - {text: max_lora_rank, pattern: 'must be one of|^\s*max_lora_rank$'}
    - {text: is greater than max_lora_rank}
fixes:
  - title: Use rank {rank}
    safety: changes-training
    when: not fired('log') or 'is greater' not in hit.text
    choose: {rank: "[size for size in ranks if size > actor.lora_rank] or ranks[-1:]"}
    set: {actor.lora_rank: rank}
  - {title: "Upgrade to verl 0.6.1 or later, which rounds the engine's limit up", safety: manual, when: "job.runs('verl', '<0.6.1') and actor.lora_rank <= 512"}
  - {title: Make the engine's max_lora_rank and the adapter's rank agree, safety: manual, when: "fired('log')"}
sources:
  - https://github.com/verl-project/verl/blob/v0.5.0/verl/workers/fsdp_workers.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/config/lora.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/lora/peft_helper.py
  - https://github.com/hiyouga/EasyR1/blob/main/verl/workers/fsdp_workers.py
examples:
  - {fires: warning, framework: easyr1, set: {worker.actor.model.lora.rank: 48}, changes: {worker.actor.model.lora.rank: 64}}
  - {fires: false, framework: easyr1, set: {worker.actor.model.lora.rank: 64}}
  - fires: error
    framework: verl
    version: 0.5.0
    set: {actor_rollout_ref.model.lora_rank: 4}
    changes: {actor_rollout_ref.model.lora_rank: 8}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: max_lora_rank (4) must be one of (8, 16, 32, 64, 128, 256).
  - fires: false
    framework: verl
    log: |
      max_lora_rank=32
  - {fires: error, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.lora_rank: 4}, changes: {actor_rollout_ref.model.lora_rank: 8}}
  - {fires: false, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.lora_rank: 32}}
  - {fires: false, framework: verl, version: 0.6.1, set: {actor_rollout_ref.model.lora_rank: 4}}
  - {fires: error, framework: verl, version: 0.5.0, set: {actor_rollout_ref.model.lora_rank: 1}, changes: {actor_rollout_ref.model.lora_rank: 8}}
