project: rft
name: run1
checkpoint_root_dir: /ckpt
algorithm:
  algorithm_type: mix_chord
  repeat_times: 8
  sample_strategy_args:
    expert_data_ratio: 0.2
  policy_loss_fn_args:
    mu_warmup_steps: 200
    mu_decay_steps: 400
    mu_peak: 0.5
    mu_valley: 0.02
    clip_range: 0.2
    use_dynamic_bsz: true
    ppo_mini_batch_size: 320
    ppo_micro_batch_size_per_gpu: 4
    ngpus_trainer: 4
    train_batch_size_expert: 64
    train_batch_size_usual: 256
model:
  model_path: /models/Qwen3-30B-A3B-Instruct-2507
  max_response_tokens: 10240
  max_model_len: 11264
cluster:
  node_num: 1
  gpu_per_node: 8
buffer:
  total_epochs: 1
  batch_size: 32
  explorer_input:
    taskset:
      name: train
      storage_type: file
      path: /data/train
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
    sft_warmup_dataset:
      name: expert
      storage_type: file
      path: /data/expert
      split: train
      format:
        prompt_type: messages
        messages_key: messages
  train_batch_size: 320
explorer:
  runner_per_model: 8
  rollout_model:
    engine_num: 2
    tensor_parallel_size: 2
synchronizer:
  sync_method: nccl
  sync_interval: 1
  sync_timeout: 1200
trainer:
  save_interval: 100
  trainer_config:
    actor_rollout_ref:
      model:
        use_remove_padding: true
        enable_gradient_checkpointing: true
      actor:
        use_dynamic_bsz: true
        ppo_max_token_len_per_gpu: 12288
        ulysses_sequence_parallel_size: 1
        optim:
          lr: 1.0e-06
      ref:
        log_prob_use_dynamic_bsz: true
        log_prob_max_token_len_per_gpu: 12288
