id: gpus-beyond-ray-head
summary: The job needs more GPUs than the only Ray node that its script starts
priority: 5
let:
  given_to_ray: placement.lone_head_gpus(job)
  one_node: otherwise(cluster.nodes == 1, all([role.gpus <= 8 for role in job.trainers]))
title: The job needs {cluster.gpus} GPUs, and the script starts Ray with {given_to_ray}
explanation: >-
  Roles that are not colocated each need GPUs of their own. Unless more nodes join, the job stops at start-up
  or hangs on a pending placement group.
keys: >-
  [otherwise(key(cluster.gpus_per_node), key(actor.gpus)), key(rollout.gpus)] + [name for name in ['colocate_all_models',
  'train.colocate_all'] if has(name)]
config:
  severity: "'warning' if one_node else 'note'"
  steps:
    - ask: Does the script start a lone head with a GPU count?
      when: bool(given_to_ray)
    - ask: Does the job need more?
      when: >-
        cluster.gpus > given_to_ray and not otherwise(hardware.nodes, 0) and (one_node or not job.case.log)
      shows: "{placement.shares(job)}"
fixes:
  - title: Give each role fewer GPUs, at most {given_to_ray} in all
    safety: safe
    when: len(placement.pools(job)) > 1 or job.runs('openrlhf')
    hold: not one_node
    tradeoff: Each GPU holds more of a model, and rollouts take longer.
    changes: placement.shrunk(job, given_to_ray)
  - title: Colocate all roles on the {given_to_ray} GPUs
    safety: safe
    when: len(placement.pools(job)) > 1
    tradeoff: The models and the engines then share each GPU's memory, and take turns.
    changes: placement.colocated(job, given_to_ray)
  - title: Ask for {given_to_ray} GPUs
    safety: safe
    when: not job.runs('openrlhf')
    hold: not one_node
    set: {cluster.nodes: 1, cluster.gpus_per_node: "min(given_to_ray, cluster.gpus_per_node)"}
    tradeoff: Each GPU holds more of the model and the batch.
  - title: Fit the roles into the cluster
    safety: manual
    steps:
      - >-
        Give each role and the rollout engines fewer GPUs per node, colocate them, or join more nodes with ray
        start --address.
sources:
  - https://github.com/OpenRLHF/OpenRLHF/issues/930
  - https://github.com/hkust-nlp/simpleRL-reason/issues/9
examples:
  - fires: warning
    framework: verl
    script: |
      ray start --head --num-gpus=4
      python3 -m verl.trainer.main_ppo trainer.nnodes=1 trainer.n_gpus_per_node=8
    changes: {trainer.n_gpus_per_node: 4}
  - fires: warning
    framework: openrlhf
    version: 0.6.4
    script: |
      ray start --head --num-gpus 8
      python3 -m openrlhf.cli.train_ppo_ray --pretrain Qwen/Qwen2.5-7B --actor_num_gpus_per_node 8 --vllm_num_engines 4
    changes: {actor_num_gpus_per_node: 2}
  - fires: false
    framework: verl
    script: |
      ray start --head --num-gpus=8
      python3 -m verl.trainer.main_ppo trainer.nnodes=1 trainer.n_gpus_per_node=8
  - fires: note # the other node may be started elsewhere
    framework: verl
    script: |
      ray start --head --num-gpus=8
      python3 -m verl.trainer.main_ppo trainer.nnodes=2 trainer.n_gpus_per_node=8
  - fires: warning
    framework: verl
    script: |
      CUDA_VISIBLE_DEVICES=2,3 ray start --head
      ray job submit -- python3 -m verl.trainer.main_ppo trainer.nnodes=1 trainer.n_gpus_per_node=8
    changes: {trainer.n_gpus_per_node: 2}
