id: engine-data-parallel-hang
summary: Before verl 0.9, a vLLM engine with data parallelism can hang
frameworks: {verl: ">=0.6,<0.9"}
priority: 3
let:
  alone: rollout.ep == 1 and job.runs('verl', '<0.8')
title: >-
  A vLLM engine with data_parallel_size {rollout.dp} {'and no expert parallelism hangs' if alone else 'can hang in the weight sync'}
  in this verl
explanation: >-
  {'verl passes the data parallel size on only together with expert parallelism. It is fixed in 0.8.' if alone else
  'Data parallel workers of one node can take the same rank, and so wait on the same ZMQ socket. It is fixed in 0.9.'}
config:
  severity: "'warning' if alone else 'note'"
  steps:
    - ask: Is it vLLM with data parallelism, in an affected release?
      when: rollout.dp > 1 and rollout.backend == 'vllm' and (alone or job.runs('verl', '>=0.8'))
fixes:
  - {title: Run separate engines, safety: safe, when: rollout.ep == 1, set: {rollout.dp: 1}}
  - title: Spread the engine by tensor parallelism alone
    safety: safe
    when: rollout.ep > 1
    hold: true
    set: {rollout.dp: 1, rollout.tp: rollout.tp * rollout.dp}
  - {title: "Upgrade to verl {'0.8' if alone else '0.9'}", safety: manual}
sources: ["https://github.com/verl-project/verl/pull/5609", "https://github.com/verl-project/verl/commit/478b718d8"]
examples:
  - {fires: warning, framework: verl, version: 0.7.0, set: {actor_rollout_ref.rollout.data_parallel_size: 2}}
  - {fires: false, framework: verl, version: 0.7.0}
