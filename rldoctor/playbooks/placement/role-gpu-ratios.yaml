id: role-gpu-ratios
summary: Older OpenRLHF needs its roles' GPU counts to divide one another
frameworks: {openrlhf: "<0.7.1"}
let:
  flags: openrlhf.flags(job)
title: "{openrlhf.old_size_rule(job)}"
explanation: >-
  Before 0.7.1 each actor rank is paired with a critic rank and an engine, so --critic_num_gpus_per_node and
  --vllm_num_engines must divide --actor_num_gpus_per_node. Up to 0.5.5 the counts must also be powers of two.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is one of those rules broken?
      when: openrlhf.uses_ray(job) and openrlhf.old_size_rule(job)
log:
  severity: error
  title: The roles' GPU counts do not divide one another
  signatures:
    - {text: actor_world_size must be, pattern: 'power of 2|divisible by|greater than'}
    - {text: critic_world_size must be power of 2}
    - {text: actor_world_size % args.vllm_num_engines == 0}
fixes:
  - title: "Run {count} vLLM engine(s)"
    safety: safe
    when: fired('config') and rollout.present
    choose: {count: "arithmetic.divisors_below(actor.gpus, flags.get('vllm.num_engines'))[:1]"}
    changes: flags.set('vllm.num_engines', count)
  - title: "Give the critic {count} GPUs"
    safety: safe
    when: fired('config') and critic.present
    choose: {count: "arithmetic.divisors_below(actor.gpus, critic.gpus)[:2]"}
    set: {critic.gpus: count}
  - {title: Upgrade to OpenRLHF 0.7.1 or later, safety: manual, steps: ["It takes any GPU counts that the batch divides."]}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.6.4/openrlhf/cli/train_ppo_ray.py
examples:
  - {fires: error, framework: openrlhf, base: ppo, version: "0.6.4", set: {vllm_num_engines: 3}, changes: {vllm_num_engines: 2}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.6.4", set: {vllm_num_engines: 8}}
  - {fires: error, framework: openrlhf, base: ppo, version: "0.3.0", set: {critic_num_gpus_per_node: 8, reward_num_gpus_per_node: 8}}
