id: engine-data-parallel-repeats
summary: verl 0.6's synchronous vLLM rollout repeats its work instead of running data parallel
frameworks: {verl: ">=0.6,<0.7"}
title: With data_parallel_size {rollout.dp} in sync mode, {rollout.dp} engines generate the same prompts
explanation: >-
  verl hands one share of the batch to tensor x data parallel GPUs, but the synchronous rollout passes neither data nor
  expert parallelism to vLLM. Each engine of the group does the whole share, and only one result is kept.
supersedes: [engine-data-parallel-hang]
priority: 3
config:
  severity: warning
  steps:
    - ask: Is it the synchronous vLLM rollout with data parallelism?
      when: rollout.dp > 1 and rollout.backend == 'vllm' and cfg.actor_rollout_ref.rollout.mode == 'sync'
fixes:
  - title: Give each engine prompts of its own
    safety: safe
    set: {rollout.dp: 1, rollout.ep: 1}
  - title: Use the async rollout, which passes both sizes on
    safety: safe
    when: rollout.ep > 1
    hold: true
    set: {cfg.actor_rollout_ref.rollout.mode: "'async'", cfg.data.return_raw_chat: true}
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/fsdp_workers.py
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/rollout/vllm_rollout/vllm_rollout_spmd.py
examples:
  - {fires: warning, framework: verl, version: 0.6.1, set: {actor_rollout_ref.rollout.data_parallel_size: 2, actor_rollout_ref.rollout.mode: sync}, changes: {actor_rollout_ref.rollout.data_parallel_size: 1}}
  - {fires: false, framework: verl, version: 0.6.1, set: {actor_rollout_ref.rollout.data_parallel_size: 2, actor_rollout_ref.rollout.mode: async}}
