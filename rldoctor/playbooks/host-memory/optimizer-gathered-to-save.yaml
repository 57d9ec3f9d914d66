id: optimizer-gathered-to-save
summary: Megatron's fully reshardable checkpoint gathers a large optimizer state in host RAM
frameworks: {verl: ">=0.7.1"}
priority: 1
let:
  name: "'actor_rollout_ref.actor.megatron.dist_ckpt_optim_fully_reshardable'"
  state: actor.model.parameters * 12 / 2**30
title: Each save gathers {state:.0f} GiB of optimizer state in host RAM, for the fully reshardable format
explanation: >-
  The first data-parallel ranks collect the state of all others, on top of what offloading keeps there, so a node can
  run out of RAM at the first checkpoint. It is the default in verl 0.7.1 alone.
config:
  severity: "'warning' if state > 300 else 'note'"
  steps:
    - ask: Does Megatron save its optimizer in the fully reshardable format?
      when: actor.backend == 'megatron' and cfg[name] and checkpoints.every and 'optimizer' in saving.contents(job)
    - ask: Is the state over 150 GiB, in a job that has yet to save it?
      when: not actor.lora_rank and state > 150 and otherwise(job.log.step_reached, 0) <= checkpoints.every
fixes:
  - title: Save the optimizer state from each rank
    safety: safe
    hold: true
    tradeoff: A resume then needs the same tensor, pipeline and expert sizes.
    set: {"cfg[name]": false}
sources: ["https://github.com/verl-project/verl/pull/5705", "https://github.com/verl-project/verl/issues/5703"]
examples:
  - {fires: note, framework: verl, base: megatron, version: 0.7.1, set: &large {actor_rollout_ref.model.path: Qwen/Qwen2.5-14B-Instruct}}
  - {fires: false, framework: verl, base: megatron, version: 0.8.0, set: *large}
  - {fires: false, framework: verl, base: megatron, version: 0.7.1}
  - {fires: warning, framework: verl, base: megatron, version: "0.7", set: {actor_rollout_ref.model.path: Qwen/Qwen2.5-32B-Instruct}}
