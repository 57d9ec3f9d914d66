experiment_name: grpo
trial_name: run1
seed: 1
total_train_epochs: 10
tokenizer_path: ${actor.path}
cluster:
  n_nodes: 1
  n_gpus_per_node: 8
  fileroot: /tmp/areal/experiments
  name_resolve:
    type: nfs
    nfs_record_root: /tmp/areal/name_resolve
allocation_mode: sglang:d4p1t1+fsdp:d4p1t1
rollout:
  max_concurrent_rollouts: 256
  consumer_batch_size: ${train_dataset.batch_size}
  max_head_offpolicyness: 2
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
gconfig:
  n_samples: 4
  max_new_tokens: 1024
  temperature: 1.0
actor:
  path: Qwen/Qwen2.5-1.5B-Instruct
  dtype: bfloat16
  gradient_checkpointing: true
  mb_spec:
    max_tokens_per_mb: 10240
  optimizer:
    type: adam
    lr: 2.0e-06
  group_size: ${gconfig.n_samples}
  kl_ctl: 0.0
  ppo_n_minibatches: 1
  recompute_logprob: true
  use_decoupled_loss: true
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  fsdp:
    offload_params: true
train_dataset:
  path: openai/gsm8k
  type: rl
  batch_size: 256
sglang:
  model_path: ${actor.path}
  dtype: ${actor.dtype}
  context_length: 32768
  mem_fraction_static: 0.8
saver:
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  fileroot: ${cluster.fileroot}
recover:
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  fileroot: ${cluster.fileroot}
evaluator:
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  fileroot: ${cluster.fileroot}
stats_logger:
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  fileroot: ${cluster.fileroot}
