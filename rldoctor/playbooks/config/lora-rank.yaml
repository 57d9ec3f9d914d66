id: lora-rank
summary: The LoRA rank is above what vLLM serves
frameworks: {verl: ">=0.6.1"}
let:
  run: verl.setup(job)
  rank_key: "'actor_rollout_ref.model.lora.rank' if otherwise(cfg.actor_rollout_ref.model.lora.rank, 0) > 0 else 'actor_rollout_ref.model.lora_rank'"
title: "LoRA rank {cfg[rank_key]} is above vLLM's limit of 512"
explanation: vLLM loads the adapter for the rollout, and takes no higher rank. An adapter that is merged into the weights has no limit.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the rank above 512?
      when: cfg[rank_key] > 512
    - ask: Does vLLM load the adapter itself?
      when: rollout.backend == 'vllm' and not otherwise(cfg.actor_rollout_ref.model.lora.merge, False)
keys: "[rank_key]"
log:
  severity: error
  title: The LoRA rank is above vLLM's limit
  signatures:
    - {text: lora_rank must be less than or equal to}
    - {text: LoRA rank in vLLM must be less than or equal to}
fixes:
  - title: Merge the adapter into the weights for each rollout
    safety: safe
    tradeoff: Each weight sync sends the whole model.
    when: run.engine_workers and run.knows('actor_rollout_ref.model.lora.merge')
    set: {cfg.actor_rollout_ref.model.lora.merge: true}
  - title: Use rank 512
    safety: changes-training
    set: {"cfg[rank_key]": 512}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/config.py"
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.model.lora_rank: 1024}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.lora_rank: 512}}
