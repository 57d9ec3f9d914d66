id: expert-parallel-experts
summary: The expert parallel size does not divide the model's experts
let:
  spread: "[role for role in job.trainers if role.ep > 1]"
  broken: "[role for role in spread if role.model.experts % role.ep]"
  role: (otherwise(broken, []) + [actor])[0]
title: "The {role}'s expert parallel size {role.ep} does not divide its {role.model.experts} experts"
explanation: Expert parallelism gives each GPU the same number of experts.
config:
  severity: error
  steps:
    - ask: Are experts spread over GPUs?
      when: spread
    - ask: Are experts left over?
      when: broken
log:
  severity: error
  title: The expert parallel size does not suit the model's experts
  signatures:
    - {text: "num_moe_experts % self.expert_parallel_size == 0"}
    - {text: Number of experts should be a multiple of expert model parallel_size}
    - {text: num_moe_experts must be non None to use expert-parallel}
    - {text: 'num_moe_experts % ep_size == 0'}
    - {text: must be divisible by ep_size, pattern: 'num_experts \((?P<experts>\d+)\)'}
fixes:
  - title: "Use an expert parallel size of {size}"
    safety: safe
    choose: {size: "arithmetic.divisors_near(gcd(otherwise(role.model.experts or 1, otherwise(hit.experts, 1)), role.gpus // role.pp), role.ep)"}
    changes: layout.resized_together(job, role, 'ep', size)
  - title: Use an expert parallel size that divides the experts
    safety: manual
    when: fired('log')
    steps: ["Set {otherwise(layout.size_key(job, actor, 'ep'), 'it')} to a divisor of the number of routed experts in the model's config.json, or 1 for a dense model."]
sources: ["https://github.com/NVIDIA/Megatron-LM/blob/core_v0.13.1/megatron/core/transformer/moe/moe_layer.py"]
examples:
  - {fires: error, framework: verl, base: megatron, set: {actor_rollout_ref.model.path: Qwen/Qwen3-30B-A3B, actor_rollout_ref.actor.megatron.expert_model_parallel_size: 3}}
  - {fires: false, framework: verl, base: megatron, set: {actor_rollout_ref.model.path: Qwen/Qwen3-30B-A3B, actor_rollout_ref.actor.megatron.expert_model_parallel_size: 4}}
  - fires: true
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
          assert self.config.num_moe_experts % ep_size == 0
      AssertionError
  - fires: true
    framework: areal
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: num_experts (128) must be divisible by ep_size (6)
