project: rft
name: run1
checkpoint_root_dir: /ckpt
algorithm:
  algorithm_type: grpo
  repeat_times: 8
model:
  model_path: /models/Qwen2.5-VL-7B-sft
  max_response_tokens: 4096
  max_model_len: 20480
cluster:
  node_num: 1
  gpu_per_node: 6
buffer:
  total_epochs: 20
  batch_size: 2
  explorer_input:
    taskset:
      name: train
      storage_type: file
      path: expert_data.json
      subset_name: default
      split: train
      format:
        prompt_key: problem
        response_key: answer
        image_key: images
      rollout_args:
        temperature: 1.0
    default_workflow_type: simple_mm_workflow
    default_reward_fn_type: math_boxed_reward
  trainer_input:
    experience_buffer:
      name: exp_buffer
      storage_type: queue
  train_batch_size: 16
explorer:
  runner_per_model: 8
  rollout_model:
    engine_num: 2
    tensor_parallel_size: 1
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
      actor:
        use_dynamic_bsz: true
        ppo_max_token_len_per_gpu: 20480
        optim:
          lr: 1.0e-06
      ref:
        log_prob_use_dynamic_bsz: true
        log_prob_max_token_len_per_gpu: 20480
