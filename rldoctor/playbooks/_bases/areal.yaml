experiment_name: math
trial_name: run1
tokenizer_path: ${actor.path}

cluster:
  n_nodes: 1
  n_gpus_per_node: 8
  fileroot: /shared/areal

scheduler:
  type: local

gconfig:
  n_samples: 8
  max_new_tokens: 2048

rollout:
  backend: sglang:d4
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  consumer_batch_size: ${train_dataset.batch_size}
  scheduling_spec: ${actor.scheduling_spec}

actor:
  backend: fsdp:d4
  experiment_name: ${experiment_name}
  trial_name: ${trial_name}
  path: Qwen/Qwen2.5-7B-Instruct
  gradient_checkpointing: true
  mb_spec:
    max_tokens_per_mb: 8192
  optimizer:
    lr: 1.0e-6
  kl_ctl: 0.0
  ppo_n_minibatches: 1
  reward_norm:
    mean_level: group
    std_level: group
    group_size: ${gconfig.n_samples}
  scheduling_spec:
    - gpu: 1
      cmd: python3 -m areal.infra.rpc.rpc_server

sglang:
  model_path: ${actor.path}
  context_length: 4096
  mem_fraction_static: 0.8

vllm:
  model: ${actor.path}
  max_model_len: 4096

train_dataset:
  path: openai/gsm8k
  type: rl
  batch_size: 64
  max_length: 1024

saver:
  freq_epochs: 1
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
