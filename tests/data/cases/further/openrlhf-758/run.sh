#!/bin/bash
set -x

ray job submit --address="http://127.0.0.1:8265" \
    -- python3 -m openrlhf.cli.train_ppo_ray \
    --ref_num_nodes 2 \
    --ref_num_gpus_per_node 8 \
    --reward_num_nodes 2 \
    --reward_num_gpus_per_node 8 \
    --critic_num_nodes 2 \
    --critic_num_gpus_per_node 8 \
    --actor_num_nodes 2 \
    --actor_num_gpus_per_node 8 \
    --vllm_num_engines 1 \
    --vllm_tensor_parallel_size 16 \
    --pretrain /models/Llama-3.1-70B-Instruct \
    --reward_pretrain /models/Llama-3.1-70B-RM \
    --micro_train_batch_size 1 \
    --train_batch_size 128 \
    --micro_rollout_batch_size 2 \
    --rollout_batch_size 1024 \
    --max_epochs 1 \
    --prompt_max_len 1024 \
    --generate_max_len 1024 \
    --zero_stage 3 \
    --bf16 \
    --prompt_data /data/prompts \
    --save_path /ckpt/exp1 \
    --actor_learning_rate 5e-7 \
    --critic_learning_rate 9e-6 \
    --init_kl_coef 0.01 \
    --normalize_reward \
    --adam_offload \
    --flash_attn \
    --gradient_checkpointing \
    --colocate_actor_ref \
    --colocate_critic_reward \
    --packing_samples
