project: rft
name: run1
checkpoint_root_dir: /ckpt
algorithm:
  algorithm_type: mix_chord
  repeat_times: 8
  optimizer:
    lr: 1.0e-06
  kl_loss_fn_args:
    kl_coef: 0.0
  entropy_loss_fn: mix
  sample_strategy_args:
    expert_data_ratio: 0.11
  policy_loss_fn_args:
    mu_warmup_steps: 0
    mu_decay_steps: 0
    mu_peak: 0.1
    mu_valley: 0.1
    enable_phi_function: true
    clip_range: 0.2
    sft_loss_agg_mode: token-mean
    use_dynamic_bsz: true
    ppo_mini_batch_size: 864
    ppo_micro_batch_size_per_gpu: 4
    ngpus_trainer: 4
    train_batch_size_expert: 96
    train_batch_size_usual: 768
model:
  model_path: /models/Qwen2.5-Coder-7B-Instruct
  max_response_tokens: 4096
  max_model_len: 8192
cluster:
  node_num: 1
  gpu_per_node: 8
buffer:
  total_epochs: 4
  batch_size: 96
  train_batch_size: 864
  explorer_input:
    taskset:
      name: train
      storage_type: file
      path: /data/rl_45k
      split: train
      format:
        prompt_key: question
        response_key: answer
      rollout_args:
        temperature: 1.0
    default_workflow_type: math_workflow
  trainer_input:
    experience_buffer:
      name: exp_buffer
      storage_type: queue
    auxiliary_buffers:
      sft_dataset:
        name: sft_data
        storage_type: file
        schema_type: sft
        path: /data/sft_45k
        split: train
        format:
          prompt_type: messages
          messages_key: messages
explorer:
  runner_per_model: 8
  rollout_model:
    engine_num: 4
    tensor_parallel_size: 1
synchronizer:
  sync_method: nccl
  sync_interval: 1
  sync_timeout: 1200
trainer:
  save_interval: 100
  use_dynamic_bsz: true
  max_token_len_per_gpu: 16384
