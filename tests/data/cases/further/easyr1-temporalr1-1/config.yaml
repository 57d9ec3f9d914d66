data:
  train_files: hiyouga/math12k@train
  val_files: hiyouga/math12k@test
  prompt_key: problem
  answer_key: answer
  image_key: images
  max_prompt_length: 1024
  max_response_length: 2048
  rollout_batch_size: 512
  max_pixels: 4194304
  min_pixels: 262144
algorithm:
  adv_estimator: grpo
  kl_coef: 0.0
worker:
  actor:
    global_batch_size: 128
    micro_batch_size_per_device_for_update: 4
    micro_batch_size_per_device_for_experience: 16
    entropy_coeff: 0.001
    use_kl_loss: true
    kl_loss_coef: 0.01
    kl_loss_type: low_var_kl
    padding_free: true
    ulysses_sequence_parallel_size: 1
    model:
      model_path: Qwen/Qwen2.5-7B-Instruct
      enable_gradient_checkpointing: true
    optim:
      lr: 1.0e-06
    fsdp:
      enable_full_shard: true
      enable_cpu_offload: false
    offload:
      offload_params: true
      offload_optimizer: true
  rollout:
    temperature: 1.0
    n: 5
    gpu_memory_utilization: 0.5
    enforce_eager: false
    enable_chunked_prefill: false
    tensor_parallel_size: 2
    limit_images: 1
  ref:
    offload:
      offload_params: true
  reward:
    reward_type: function
    compute_score: math
trainer:
  total_episodes: 15
  logger:
  - console
  - wandb
  n_gpus_per_node: 8
  nnodes: 1
  val_freq: 5
  val_before_train: true
  save_freq: 5
  remove_previous_ckpt: false
  remove_ckpt_after_load: false
