id: experts-in-a-loop
summary: A mixture of experts is trained with the slow expert loop of transformers
frameworks: {verl: "", easyr1: "", openrlhf: ""}
let:
  slow: metrics.slow_in(job, 'passes')
  loops: >-
    actor.backend in ('fsdp', 'fsdp2', 'deepspeed') and otherwise(actor.model.experts >= 32, False) and cluster.device == 'gpu'
    and otherwise(satisfies(job.package('transformers'), '<5'), not job.runs('verl', '>=0.8'))
title: "{actor.backend} trains the {actor.model.experts} experts of each layer one after another"
explanation: >-
  Before transformers 5, a Python loop runs each expert on its few tokens, and all experts are gathered on every GPU.
  An update can take ten times as long as with a dense model.
keys: "[key(actor.backend)]"
priority: 1
config:
  severity: note
  steps:
    - ask: Do many experts run without expert parallelism?
      when: loops
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Do many experts run without expert parallelism?
      when: loops
    - ask: Does a forward or backward pass take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: Train it with grouped expert kernels
    safety: manual
    steps:
      - Use verl's Megatron backend with expert parallelism (expert_model_parallel_size).
      - Until then, larger micro-batches spread the cost of the loop over more tokens.
sources: ["https://github.com/verl-project/verl/issues/3727"]
examples:
  - {fires: note, framework: verl, version: 0.6.1, set: {actor_rollout_ref.model.path: Qwen/Qwen3-30B-A3B}}
  - {fires: warning, framework: verl, version: 0.6.1, set: {actor_rollout_ref.model.path: Qwen/Qwen3-30B-A3B}, log: "step:2 - timing_s/gen:40 - timing_s/update_actor:900\n"}
  - {fires: false, framework: verl, version: 0.6.1, base: verl-megatron, set: {actor_rollout_ref.model.path: Qwen/Qwen3-30B-A3B}}
