experiment_name: grpo
trial_name: run1
seed: 1
total_train_epochs: 10
tokenizer_path: ${actor.path}
cluster:
  n_nodes: 6
  n_gpus_per_node: 8
  fileroot: /shared/areal/experiments
  name_resolve:
    type: nfs
    nfs_record_root: /shared/areal/name_resolve
scheduler:
  type: slurm
rollout:
  backend: vllm:d8p1t2
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  fileroot: ${cluster.fileroot}
  tokenizer_path: ${tokenizer_path}
  max_concurrent_rollouts: 256
  consumer_batch_size: ${train_dataset.batch_size}
  max_head_offpolicyness: 2
  scheduling_spec: ${actor.scheduling_spec}
gconfig:
  n_samples: 4
  max_new_tokens: 2048
  temperature: 1.0
actor:
  backend: megatron:(attn:d8p2t2|ffn:d4p2t1e4)
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  path: Qwen/Qwen3.6-35B-A3B
  dtype: bfloat16
  gradient_checkpointing: true
  mb_spec:
    max_tokens_per_mb: 8192
  optimizer:
    type: adam
    lr: 1.0e-06
  kl_ctl: 0.0
  ppo_n_minibatches: 1
  recompute_logprob: true
  use_decoupled_loss: true
  reward_norm:
    mean_level: group
    std_level: group
    group_size: ${gconfig.n_samples}
  scheduling_spec:
  - task_type: worker
    port_count: 2
    gpu: 1
    mem: 32
    cmd: python3 -m areal.infra.rpc.rpc_server
  megatron:
    bridge_type: megatron-bridge
    use_bridge_for_update_weights: true
vllm:
  model: ${actor.path}
  dtype: ${actor.dtype}
  max_model_len: 8192
  gpu_memory_utilization: 0.8
train_dataset:
  path: hiyouga/geometry3k
  type: rl
  batch_size: 32
valid_dataset:
  path: hiyouga/geometry3k
  type: rl
  batch_size: 32
saver:
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  fileroot: ${cluster.fileroot}
  freq_epochs: 1
recover:
  mode: disabled
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  fileroot: ${cluster.fileroot}
evaluator:
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  fileroot: ${cluster.fileroot}
  freq_epochs: 1
stats_logger:
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  fileroot: ${cluster.fileroot}
