id: ppo-without-ray-broken
summary: OpenRLHF 0.6's PPO without Ray reads flags that only train_ppo_ray has
frameworks: {openrlhf: ">=0.6,<0.6.2"}
title: PPO without Ray cannot run in OpenRLHF 0.6.0 and 0.6.1; use train_ppo_ray
explanation: >-
  The experience maker that both entry points share reads ring_attn_size and vllm_enable_sleep. train_ppo declares
  neither, so the first rollout fails, and passing the flag is refused. 0.6.2 removed this entry point.
priority: 5
config:
  severity: "'error' if satisfies(job.choice.candidates[0], '>=0.6') else 'note'"
  stops_at: start-up
  steps:
    - ask: Is the entry point train_ppo?
      when: not openrlhf.uses_ray(job)
log:
  severity: error
  signatures:
    - {text: "'Namespace' object has no attribute", pattern: "'(?:vllm_enable_sleep|ring_attn_size|packing_samples)'"}
  steps:
    - ask: Did it come from train_ppo?
      when: crash.passed_through(job, 'train_ppo.py')
fixes:
  - title: Start openrlhf.cli.train_ppo_ray instead
    safety: manual
    steps:
      - Drop the deepspeed launcher, and give each role its GPUs and the rollout its engines (--vllm_num_engines).
  - {title: "To stay without Ray, install OpenRLHF 0.5.9", safety: manual}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.6.1/openrlhf/trainer/ppo_utils/experience_maker.py
examples:
  - {fires: error, framework: openrlhf, version: "0.6.1", script: "deepspeed --module openrlhf.cli.train_ppo --pretrain m --bf16\n"}
  - {fires: false, framework: openrlhf, version: "0.5.9", script: "deepspeed --module openrlhf.cli.train_ppo --pretrain m --bf16\n"}
  - {fires: false, framework: openrlhf, version: "0.6.1", base: flat}
