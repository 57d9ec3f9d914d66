id: entry-point-removed
summary: The script starts an OpenRLHF entry point that this version no longer has
frameworks: {openrlhf: ">=0.3.6"}
let:
  entry: job.case.launch.entry if job.case.launch else ''
title: "{entry or 'The entry point'} was removed from OpenRLHF; use openrlhf.cli.train_ppo_ray"
explanation: >-
  The scripts in examples/ moved to openrlhf.cli in 0.3.6, and PPO without Ray was removed in 0.6.2. Every RL job now
  runs through train_ppo_ray, which generates with vLLM.
priority: 9
config:
  severity: error
  stops_at: parsing
  steps:
    - ask: Is the entry one that was removed?
      when: >-
        ('examples/train_ppo' in entry and job.runs('openrlhf', '>=0.3.6'))
        or (not openrlhf.uses_ray(job) and job.runs('openrlhf', '>=0.6.2'))
log:
  severity: error
  signatures:
    - {text: No module named, pattern: 'openrlhf\.cli\.train_ppo\b'}
    - {text: "can't open file", pattern: 'examples/train_ppo'}
fixes:
  - title: Move to train_ppo_ray
    safety: manual
    steps:
      - Start it as `python3 -m openrlhf.cli.train_ppo_ray`, without the deepspeed launcher.
      - >-
        Give each role its GPUs ({openrlhf.flags(job).spelt('actor.num_gpus_per_node')} and so on) and the rollout its
        engines ({openrlhf.flags(job).spelt('vllm.num_engines')}). On one node, share them with
        {openrlhf.flags(job).spelt('train.colocate_all')}.
sources:
  - https://github.com/OpenRLHF/OpenRLHF/tree/v0.6.1/openrlhf/cli
  - https://github.com/OpenRLHF/OpenRLHF/tree/v0.6.2/openrlhf/cli
examples:
  - {fires: error, framework: openrlhf, version: "0.6.2", script: "deepspeed --module openrlhf.cli.train_ppo --pretrain m --bf16\n"}
  - {fires: false, framework: openrlhf, version: "0.6.1", script: "deepspeed --module openrlhf.cli.train_ppo --pretrain m --bf16\n"}
