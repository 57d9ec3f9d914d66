#!/bin/bash
set -x

python3 -m openrlhf.cli.train_ppo_ray \
    --ref_num_nodes 1 \
    --ref_num_gpus_per_node 2 \
    --critic_num_nodes 1 \
    --critic_num_gpus_per_node 2 \
    --actor_num_nodes 1 \
    --actor_num_gpus_per_node 2 \
    --vllm_num_engines 1 \
    --vllm_tensor_parallel_size 1 \
    --colocate_actor_ref \
    --pretrain /models/Qwen2.5-1.5B-Instruct \
    --remote_rm_url /workspace/my_reward.py \
    --save_path /ckpt/exp1 \
    --micro_train_batch_size 2 \
    --train_batch_size 8 \
    --micro_rollout_batch_size 8 \
    --rollout_batch_size 8 \
    --prompt_max_len 1024 \
    --generate_max_len 1024 \
    --zero_stage 3 \
    --bf16 \
    --actor_learning_rate 5e-7 \
    --critic_learning_rate 9e-6 \
    --init_kl_coef 0.01 \
    --prompt_data /data/prompts \
    --input_key prompt \
    --label_key answer \
    --apply_chat_template \
    --packing_samples \
    --ring_attn_size 2 \
    --ring_head_stride 2 \
    --adam_offload \
    --flash_attn \
    --gradient_checkpointing
