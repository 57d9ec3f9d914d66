id: engine-bundles-unsorted
summary: OpenRLHF 0.6 can lay one tensor-parallel engine over two nodes
frameworks: {openrlhf: ">=0.6.1,<0.7.1"}
title: An engine of {rollout.tp} GPUs may be laid across nodes
explanation: >-
  All engines share one placement group of single-GPU bundles, and each takes consecutive bundles, which Ray does not
  keep on one node. Such an engine is slow or hangs at start-up. From 0.7.1 the bundles are sorted by node.
keys: "['vllm_tensor_parallel_size', 'vllm_num_engines']"
priority: -1
config:
  severity: "'warning' if len(job.choice.candidates) <= 16 else 'note'"
  steps:
    - ask: Do tensor-parallel engines take more than one node together?
      when: rollout.tp > 1 and rollout.gpus > max(8, rollout.tp)
fixes:
  - {title: Upgrade to OpenRLHF 0.7.1 or later, safety: manual}
sources: ["https://github.com/OpenRLHF/OpenRLHF/pull/971"]
examples:
  - fires: warning
    framework: openrlhf
    version: 0.6.1
    script: python3 -m openrlhf.cli.train_ppo_ray --pretrain m --vllm_num_engines 4 --vllm_tensor_parallel_size 4
  - fires: false
    framework: openrlhf
    version: 0.6.1
    script: python3 -m openrlhf.cli.train_ppo_ray --pretrain m --vllm_num_engines 2 --vllm_tensor_parallel_size 4
